// It is run from the project's root, so that it reaches the scripts outside web/ too.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target", "site", "web/test-results"] },
  js.configs.recommended,
  { files: ["web/static/boot.js"], languageOptions: { sourceType: "script", ecmaVersion: 5, globals: { ...globals.browser, WebAssembly: "readonly" } }, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["web/static/loader/*.js"], languageOptions: { globals: { ...globals.browser, noughts: "readonly" } } },
  { files: ["web/static/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["web/*.js", "web/e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["src/**/*.cjs"], languageOptions: { globals: globals.node } },
  // The adapter calls a plain script's functions by name.
  { files: ["tests/**/*.js"], languageOptions: { sourceType: "script", globals: globals.node }, rules: { "no-unused-vars": ["error", { vars: "local" }] } },
];

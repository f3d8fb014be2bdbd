import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { files: ["static/boot.js"], languageOptions: { sourceType: "script", ecmaVersion: 5, globals: { ...globals.browser, WebAssembly: "readonly" } }, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["static/loader/*.js"], languageOptions: { globals: { ...globals.browser, noughts: "readonly" } } },
  { files: ["static/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["*.js", "e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

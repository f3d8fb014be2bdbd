import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { files: ["static/loader.js"], languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["static/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["*.js", "e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["site/**"], languageOptions: { globals: globals.browser } },
  // A test also holds code that runs in its page.
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];

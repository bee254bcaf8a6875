import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { files: ["formats/page/**", "inspector/page/**", "site/page/**"], languageOptions: { globals: globals.browser } },
  // Tests run in Node.js, and hand some functions to the browser.
  { files: ["tests/page/**", "tests/exchange/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["templates/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["templates/app/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/*.js", "benches/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** The oldest browsers that docs/installing.md promises. */
const FLOOR = ["safari 14", "ios_saf 14", "chrome 109", "firefox 115"];
const SITE_FLOOR = ["safari 15.1", "ios_saf 15.0-15.1", "chrome 96", "firefox 115"];

/** Methods that the floor lacks, and that the plugin cannot see without types. */
const TOO_NEW = ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "requestSubmit", "submitter", "showModal"];

export default [
  { ...js.configs.recommended, files: ["**/*.js", "**/*.mjs"] },
  {
    files: ["templates/**/*.js"],
    plugins: { compat },
    settings: { browsers: FLOOR, lintAllEsApis: true },
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...TOO_NEW.map((property) => ({ property }))],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='FormData'][arguments.length>1]", message: "Use fieldsOf." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 14 has no lookbehind." },
        { selector: "Literal[value=/:has\\(/]", message: "Safari 14 has no :has()." },
      ],
    },
  },
  { files: ["templates/site/*.js"], settings: { browsers: SITE_FLOOR } },
  { files: ["templates/site/worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["templates/site/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["templates/{board,practice}/*.js", "templates/lesson/read-aloud.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["templates/**/*.css"],
    plugins: { css },
    language: "css/css",
    // Some have a template's tags in them.
    languageOptions: { tolerant: true },
    rules: {
      "css/use-baseline": [
        "error",
        {
          // What every browser had by the end of Safari 14's first year. Anything later goes under @supports.
          available: 2020,
          // Safari 14 has these, though not every part of them.
          allowSelectors: ["is", "not"],
          allowAtRules: ["page"],
          // These only add polish.
          allowProperties: ["accent-color", "orphans", "outline", "page", "ruby-align", "ruby-overhang", "scroll-padding-bottom", "user-select", "widows", "zoom"],
          allowPropertyValues: {
            "align-content": ["end", "safe", "start"],
            "align-self": ["start"],
            "break-after": ["avoid"],
            "font-family": ["ui-monospace"],
            "overflow-wrap": ["anywhere"],
            width: ["fit-content"],
          },
        },
      ],
    },
  },
  {
    files: ["tests/browser/**/*.js", "benches/**/*.mjs", "tools/**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Names and themes are other people's text, and must never be read as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    // The page needs nothing newer than iOS 15.4, where a top-level await cannot be trusted.
    files: ["engine/**"],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-syntax": [
        "error",
        ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
        "StaticBlock",
      ],
    },
  },
  { files: ["**/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];

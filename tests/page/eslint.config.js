import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Other people's text must stay text." })),
      ],
    },
  },
  { files: ["tests/**", "**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["**/*.cjs"], rules: { "no-restricted-properties": "off" } },
];

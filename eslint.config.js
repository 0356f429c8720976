import js from "@eslint/js";
import globals from "globals";

export default [
  {
    // Test pages are odd on purpose, and the TodoMVC apps and the bundled libraries are not ours.
    ignores: [
      "**/target/",
      "**/porthole-report/",
      "conformance-tests/src/*/resources/",
      "*/src/test/resources/",
      "examples/libraries/dist/",
      "examples/todomvc/apps/",
    ],
  },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/]",
          message: "Text from users and pages must stay text: build nodes, or set textContent.",
        },
      ],
    },
  },
  {
    files: ["extension/src/main/resources/dev/porthole/extension/browser/**"],
    languageOptions: { globals: { ...globals.serviceworker, chrome: "readonly" } },
  },
  {
    // The linker that joins these modules at run time understands no default exports.
    files: ["{adapter-broker,audit,devtools,engine,report}/src/main/resources/**"],
    rules: {
      "no-restricted-exports": ["error", { restrictDefaultExports: { direct: true, named: true } }],
    },
  },
  {
    files: ["benchmarks/**", "*/src/test/js/**", "*.js"],
    languageOptions: { globals: globals.node },
  },
];

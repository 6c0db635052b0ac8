// `make lint` holds the stylesheets and the scripts to the oldest browsers that Sanqi supports.
import { createRequire } from "node:module";

const require = createRequire(new URL(".tools/eslint/", import.meta.url));
const css = require("@eslint/css").default;
const compat = require("eslint-plugin-compat");

export default [
  {
    files: ["web/*.js"],
    languageOptions: { ecmaVersion: 2020, sourceType: "script" },
    plugins: { compat },
    settings: { browsers: ["chrome >= 105", "safari >= 16", "ios_saf >= 16", "firefox >= 110"], lintAllEsApis: true },
    rules: { "compat/compat": "error" },
  },
  {
    files: ["web/**/*.css", "app/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", {
        available: 2022,
        // Container queries are needed. Chrome and Safari have had them since 2022, and Firefox since February 2023.
        allowAtRules: ["container"],
        allowUnits: ["cqw"],
        allowProperties: [
          "container", "container-type",
          // All that follows only refines: the page works without it, or has a prefixed form beside it.
          "accent-color", "contain-intrinsic-height", "content-visibility", "forced-color-adjust", "mask-image", "outline",
          "overflow-clip-margin", "overscroll-behavior", "resize", "scrollbar-width", "text-size-adjust", "text-wrap", "user-select",
        ],
        allowSelectors: ["has"],
        allowMediaConditions: ["scripting"],
      }],
    },
  },
];

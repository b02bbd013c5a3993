import js from "@eslint/js";
import globals from "globals";

const emscripten = ["HEAP32", "HEAPU8", "LibraryManager", "Module", "UTF8ToString", "mergeInto"];

export default [
    js.configs.recommended,
    {
        rules: {
            "curly": "error",
            "eqeqeq": "error",
            "max-len": ["error", 100],
            "no-eval": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    { files: ["site/**"], languageOptions: { globals: globals.browser } },
    { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
    {
        files: ["imports.js"],
        languageOptions: { globals: Object.fromEntries(emscripten.map((name) => [name, false])) },
    },
];

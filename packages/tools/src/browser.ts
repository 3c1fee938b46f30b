export { builtinTools, httpFetch, jsonFetch, registerBuiltins } from "./browser-builtins.ts";
export { calculator } from "./calculator/calculator.ts";
export { gerbilDocs } from "./docs/gerbil-docs.ts";
export type { FetchToolOptions } from "./fetch/fetch-tools.ts";
export { bash, javascript } from "./sandbox/in-page.ts";
export type { SandboxLimits } from "./sandbox/limits.ts";
export { wait } from "./wait.ts";

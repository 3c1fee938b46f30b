export { builtinTools, httpFetch, jsonFetch, registerBuiltins } from "./browser-builtins.ts";
export type { FetchToolOptions } from "./fetch/fetch-tools.ts";
export { wait } from "./wait.ts";

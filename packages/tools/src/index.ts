export { type BuiltinOptions, builtinTools, httpFetch, jsonFetch, registerBuiltins } from "./builtins.ts";
export type { FetchToolOptions } from "./fetch/fetch-tools.ts";
export type { FileOptions } from "./files/confine.ts";
export { fileRead } from "./files/file-read.ts";
export { fileWrite } from "./files/file-write.ts";
export { type ShellOptions, shellExec } from "./shell/shell-exec.ts";
export { wait } from "./wait.ts";

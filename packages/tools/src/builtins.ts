import type { AgentTool, Kernel } from "@gerbil/core";
import { gerbilDocs } from "./docs/gerbil-docs.ts";
import { type FetchToolOptions, fetchTools } from "./fetch/fetch-tools.ts";
import type { FileOptions } from "./files/confine.ts";
import { fileRead } from "./files/file-read.ts";
import { fileWrite } from "./files/file-write.ts";
import { type ShellOptions, shellExec } from "./shell/shell-exec.ts";
import { wait } from "./wait.ts";

/** Options of all the built-in tools together. */
export interface BuiltinOptions extends FetchToolOptions, FileOptions, ShellOptions {}

/** The HTTP client is slow to import, and many programs never fetch. */
const tools = fetchTools(async (...request) =>
  (await import("./fetch/node-transport.ts")).sendFromNode(...request),
);

/** `http_fetch`: a URL's status, headers and text. */
export function httpFetch(options: FetchToolOptions = {}): AgentTool {
  return tools.http(options);
}

/** `json_fetch`: a URL's JSON. */
export function jsonFetch(options: FetchToolOptions = {}): AgentTool {
  return tools.json(options);
}

/** http_fetch, json_fetch, file_read, file_write, shell_exec, wait and gerbil_docs. */
export function builtinTools(options: BuiltinOptions = {}): AgentTool[] {
  return [
    httpFetch(options),
    jsonFetch(options),
    fileRead(options),
    fileWrite(options),
    shellExec(options),
    wait(),
    gerbilDocs(),
  ];
}

/** Registers `builtinTools`. */
export function registerBuiltins(kernel: Kernel, options: BuiltinOptions = {}): void {
  for (const tool of builtinTools(options)) kernel.registerTool(tool);
}

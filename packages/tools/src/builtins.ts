import type { AgentTool, Kernel } from "@gerbil/core";
import { gerbilDocs } from "./docs/gerbil-docs.ts";
import { type FetchToolOptions, fetchTools } from "./fetch/fetch-tools.ts";
import type { FileOptions } from "./files/confine.ts";
import { fileRead } from "./files/file-read.ts";
import { fileWrite } from "./files/file-write.ts";
import { type ShellOptions, shellExec } from "./shell/shell-exec.ts";
import { wait } from "./wait.ts";

/** Options of `builtinTools` and `registerBuiltins`. Each tool reads those that apply to it. */
export interface BuiltinOptions extends FetchToolOptions, FileOptions, ShellOptions {}

/** The HTTP client is slow to import, and many programs never fetch. */
const tools = fetchTools(async (...request) =>
  (await import("./fetch/node-transport.ts")).sendFromNode(...request),
);

/** Creates the `http_fetch` tool, which fetches a URL and returns the status, headers and body text. */
export function httpFetch(options: FetchToolOptions = {}): AgentTool {
  return tools.http(options);
}

/**
 * Creates the `json_fetch` tool, which fetches a URL and returns the parsed JSON. It fails unless the status
 * is 2xx.
 */
export function jsonFetch(options: FetchToolOptions = {}): AgentTool {
  return tools.json(options);
}

/**
 * Creates the seven standard tools: `http_fetch`, `json_fetch`, `file_read`, `file_write`, `shell_exec`,
 * `wait` and `gerbil_docs`. In a browser, the file and shell tools are left out.
 */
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

/** Registers the tools of `builtinTools` with a kernel. */
export function registerBuiltins(kernel: Kernel, options: BuiltinOptions = {}): void {
  for (const tool of builtinTools(options)) kernel.registerTool(tool);
}

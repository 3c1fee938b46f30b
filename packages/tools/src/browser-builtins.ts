import type { AgentTool, Kernel } from "@gerbil/core";
import { gerbilDocs } from "./docs/gerbil-docs.ts";
import { sendFromPage } from "./fetch/browser-transport.ts";
import { type FetchToolOptions, fetchTools } from "./fetch/fetch-tools.ts";
import { wait } from "./wait.ts";

/** `http_fetch`, for the hosts in `allowHosts` only. */
export function httpFetch(options: FetchToolOptions = {}): AgentTool {
  return fetchTools(sendFromPage).http(options);
}

/** `json_fetch`, for the hosts in `allowHosts` only. */
export function jsonFetch(options: FetchToolOptions = {}): AgentTool {
  return fetchTools(sendFromPage).json(options);
}

/** Those that work in a page: http_fetch, json_fetch, wait and gerbil_docs. */
export function builtinTools(options: FetchToolOptions = {}): AgentTool[] {
  return [httpFetch(options), jsonFetch(options), wait(), gerbilDocs()];
}

/** Registers `builtinTools`. */
export function registerBuiltins(kernel: Kernel, options: FetchToolOptions = {}): void {
  for (const tool of builtinTools(options)) kernel.registerTool(tool);
}

import { GerbilError } from "@gerbil/core";
import { checkNumber, isRecord, refuseMisspeltGuards, toolGuards } from "@gerbil/core/internal";
import { checkOverrides, type ToolOverride } from "./overrides.ts";

/** An MCP server that is started as a process, and reached over stdio. This works only in Node. */
export interface Command {
  /** The program to start. It is run without a shell. */
  command: string;
  /** The program's arguments. Default: none. */
  args?: readonly string[];
  /** Extra environment variables. The process otherwise inherits only a few, such as `PATH` and `HOME`. */
  env?: Readonly<Record<string, string>>;
  /** The working directory of the process. Default: the current folder. */
  cwd?: string;
}

/** An MCP server that is reached over streamable HTTP. */
export interface Address {
  /** The URL of the server's endpoint. */
  url: string | URL;
  /** Headers to send with every request, such as `Authorization`. */
  headers?: Readonly<Record<string, string>>;
}

/**
 * Options of `connectMcp`. Give either a `command` that starts the server, or its `url`. These options refer
 * to tools by the server's own names, without `prefix`.
 */
export type McpOptions = (Command | Address) & {
  /** Text to put before each tool's name: `"fs_"` turns `read` into `fs_read`. Default: none. */
  prefix?: string;
  /** Imports only these tools. Default: all. */
  include?: readonly string[];
  /** Leaves out these tools. Default: none. */
  exclude?: readonly string[];
  /** Overrides for single tools, by name: a description, examples, side effects or pinned arguments. */
  tools?: Readonly<Record<string, ToolOverride>>;
  /**
   * Which calls need approval: all (true), none (false), those of the listed tools, or those for which a
   * function returns true. Default: true.
   */
  needsApproval?:
    | boolean
    | readonly string[]
    | ((call: { tool: string; args: unknown }) => boolean | Promise<boolean>);
  /** The time limit of each call, in milliseconds. 0 means no limit. Default: 60,000. */
  timeoutMs?: number;
  /**
   * The time limit for connecting and listing the tools, in milliseconds. 0 means no limit. Default: 30,000.
   */
  connectTimeoutMs?: number;
  /** Aborts connecting. */
  signal?: AbortSignal;
};

export const longestTimerMs: number = 2 ** 31 - 1;

const isText = (value: unknown): value is string => typeof value === "string" && !value.includes("\0");
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isTextMap = (value: unknown): value is Record<string, string> =>
  isRecord(value) && isTexts(Object.values(value));

function holds(check: () => boolean): boolean {
  try {
    return check();
  } catch {
    return false;
  }
}

// No message repeats a value, which may be a secret.
const rules: Record<string, [(value: unknown) => boolean, string]> = {
  command: [(value) => isText(value) && value.trim() !== "", "a program's name or path"],
  args: [isTexts, "a list of strings"],
  env: [isTextMap, "an object of strings"],
  cwd: [isText, "a folder's path"],
  url: [
    (value) => holds(() => /^https?:\/\/[^/@]+\//.test(new URL(value as string).href)),
    "an http or https URL, with any credentials in headers",
  ],
  headers: [
    (value) => isTextMap(value) && holds(() => Boolean(new Headers(value))),
    "an object of valid header names and one-line values",
  ],
  prefix: [(value) => isText(value) && /^(?:\w[\w.:/-]*)?$/.test(value), "letters, digits or _ . : / -"],
  include: [isTexts, "a list of tool names"],
  exclude: [isTexts, "a list of tool names"],
  needsApproval: [
    (value) => ["boolean", "function"].includes(typeof value) || isTexts(value),
    "true, false or a list of tool names",
  ],
};

export const optionNames: readonly string[] = [
  ...Object.keys(rules),
  "tools",
  "timeoutMs",
  "connectTimeoutMs",
];

export function checkOption(name: string, value: unknown): void {
  const rule = rules[name];
  if (name === "tools") checkOverrides(value ?? {});
  else if (!rule) checkNumber(name, value, { min: 0, max: longestTimerMs });
  else if (value !== undefined && !rule[0](value))
    throw new GerbilError("invalid_option", `${name} must be ${rule[1]}.`);
}

export function checkOptions(options: unknown): asserts options is McpOptions {
  const given = isRecord(options) ? options : {};
  if ((given.command === undefined) === (given.url === undefined))
    throw new GerbilError("invalid_option", "An MCP server needs either a command or a url.");
  for (const name of optionNames) checkOption(name, given[name]);
  refuseMisspeltGuards("An MCP server", given, {
    include: /^(?:allow|enabled|include).*tools$/,
    exclude: /^(?:disabled|exclude|block).*tools$/,
    needsApproval: toolGuards.needsApproval,
  });
}

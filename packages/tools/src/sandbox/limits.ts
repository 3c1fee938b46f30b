import { checkNumber } from "@gerbil/core/internal";

/** Resource limits of `bash`, `javascript` and `python`. For each, 0 means no limit. */
export interface SandboxLimits {
  /**
   * The time limit of the code, in milliseconds. Starting the interpreter does not count. Default: 10,000.
   */
  maxDurationMs?: number;
  /** The memory limit, in bytes. Default: 128 MiB. */
  maxMemoryBytes?: number;
  /** The maximum depth of nested calls. In JavaScript it is approximate. Default: 200. */
  maxRecursionDepth?: number;
  /**
   * For `bash` only, the maximum number of commands. It also limits the iterations of each loop.
   * Default: 100,000.
   */
  maxCommands?: number;
  /** The maximum length of the output, in characters. The rest is dropped. Default: 10,000. */
  maxOutputCharacters?: number;
}

/** Undefined means no limit. */
export type Limits = Record<keyof SandboxLimits, number | undefined>;

const defaults = {
  maxDurationMs: 10_000,
  maxMemoryBytes: 2 ** 27,
  maxRecursionDepth: 200,
  maxCommands: 100_000,
  maxOutputCharacters: 10_000,
};

export function checkLimits(given: SandboxLimits): Limits {
  const limits = (Object.keys(defaults) as (keyof Limits)[]).map((name) => {
    checkNumber(name, given[name], { min: 0, max: 2 ** 31 - 1, whole: true });
    return [name, (given[name] ?? defaults[name]) || undefined];
  });
  return Object.fromEntries(limits);
}

// An entry of its own, so that a command can start the process before it imports anything else.
import { type ChildProcess, fork } from "node:child_process";
import * as modules from "node:module";
import type { Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { installedScript } from "../installed.ts";

/**
 * How to start the process that runs the model. The command is `execPath ...execArgv script`, with an IPC
 * channel.
 */
export interface InferenceProcess {
  /**
   * The executable: Node, Bun, Deno, Electron or a single-file application. Default: this process's
   * executable.
   */
  execPath?: string;
  /** A module that imports `gerbil/inference-process`. Default: that module itself, where it is installed. */
  script?: string | URL;
  /** The flags for the executable. Default: one that keeps the heap small, or none if `execPath` is set. */
  execArgv?: readonly string[];
  /** Environment variables to add to those of this process. */
  env?: Readonly<Record<string, string>>;
}

/** The process keeps few objects, yet V8's young generation and glibc's heap for each thread would grow by some 70 MB. */
const smallHeaps = { execArgv: ["--max-semi-space-size=4"], env: { MALLOC_ARENA_MAX: "1" } };

let spare: ChildProcess | undefined;

/** `import.meta.resolve` gives a URL as a string. */
export function scriptPath(script: string | URL): string {
  return String(script).startsWith("file:") ? fileURLToPath(script) : String(script);
}

/** Starts an inference process, or hands over the spare one. */
export function forkChild(settings?: InferenceProcess): ChildProcess {
  const waiting = settings ? undefined : spare;
  if (waiting) spare = undefined;
  if (waiting?.connected) return waiting;
  // The parent's flags, such as --inspect or --eval, are not for the child.
  const {
    execPath,
    script = installedScript(),
    execArgv = execPath ? [] : smallHeaps.execArgv,
    env,
  } = settings ?? {};
  if (!script)
    throw new Error(
      "Gerbil is not installed beside this bundle. Bundle `gerbil/inference-process` too, and name that file in inferenceProcess.script",
    );
  // If this process keeps compiled code, the child does too.
  const compiled = (modules as { getCompileCacheDir?(): string | undefined }).getCompileCacheDir?.();
  const child = fork(scriptPath(script), [], {
    serialization: "advanced",
    execPath,
    execArgv: [...execArgv],
    env: { ...(compiled && { NODE_COMPILE_CACHE: compiled }), ...smallHeaps.env, ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  (child.stderr as Socket | null)?.unref?.();
  return child;
}

/** Says whether a process keeps this one alive. Bun's channel has no `ref`, and follows the process. */
export function holdChild(child: ChildProcess, held: boolean): void {
  child[held ? "ref" : "unref"]();
  child.channel?.[held ? "ref" : "unref"]?.();
}

/** Starts a process for the next engine, which imports llama.cpp meanwhile. Unused, it ends with this one. */
export function startSpareChild(): void {
  spare = forkChild().on("error", () => {});
  holdChild(spare, false);
}

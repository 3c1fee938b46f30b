import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import type { AgentTool } from "@gerbil/core";
import { checkNumber } from "@gerbil/core/internal";
import { confined, type FileOptions, rooted } from "../files/confine.ts";
import { signalOf } from "../time-limit.ts";
import { killTree } from "./process-tree.ts";

/** Options of `shellExec`. A command starts inside `root`, but can access everything that the user can. */
export interface ShellOptions extends FileOptions {
  /**
   * Extra environment variables. A command otherwise inherits only a few, such as `PATH`, `HOME` and `LANG`.
   */
  env?: Readonly<Record<string, string | undefined>>;
  /** The maximum number of bytes to keep of stdout, and likewise of stderr. Default: 64,000. */
  maxOutputBytes?: number;
  /** The time limit of a command, in milliseconds. 0 means no limit. Default: 60,000. */
  timeoutMs?: number;
}

const inherited =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|LANG|LC_(?:ALL|CTYPE)|TZ|TMPDIR|TE?MP|PATHEXT|COMSPEC|SYSTEM(?:ROOT|DRIVE)|WINDIR|USERPROFILE|(?:LOCAL)?APPDATA)$/i;
/** Descriptor 3 closes when this process ends, however it ends, and then the command's group is killed. */
const withWatchdog = '(read _ <&3; kill -9 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';
/** How long output may go on arriving, from a process that has escaped, after the command has ended. */
const drainMs = 200;

/**
 * Creates the `shell_exec` tool, which runs a command in the system's shell. Its permission is `admin`. It is
 * not sandboxed: use `bash` for that.
 */
export function shellExec(options: ShellOptions = {}): AgentTool {
  const { maxOutputBytes = 64_000, timeoutMs = 60_000 } = options;
  checkNumber("maxOutputBytes", maxOutputBytes, { min: 1, whole: true });
  const settings = rooted(options);
  return {
    name: "shell_exec",
    description: "Run a shell command",
    parameters: [
      { name: "command", type: "string", description: "The command line" },
      { name: "cwd", type: "string", description: "The folder to run it in", required: false },
    ],
    permission: "admin",
    sideEffects: "execute",
    timeoutMs,
    async execute({ command, cwd = "." }: { command: string; cwd?: string }, ctx) {
      const signal = signalOf(ctx, timeoutMs);
      const folder = await confined(cwd, settings, async (real) => {
        if (!(await stat(real)).isDirectory()) throw new Error(`${JSON.stringify(cwd)} is not a folder.`);
        return real;
      });
      signal.throwIfAborted();
      const env = {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name))),
        ...options.env,
      };
      const child = start(command, folder, env);
      const [stdout, stderr] = [
        collect(child.stdout as Readable, maxOutputBytes),
        collect(child.stderr as Readable, maxOutputBytes),
      ];
      const closed = once(child, "close").catch(() => {});
      try {
        const [exitCode, killedBy] = await once(child, "exit", { signal }).finally(() => {
          if (child.pid) killTree(child.pid, child.exitCode === null && child.signalCode === null);
        });
        await Promise.race([closed, once(AbortSignal.timeout(drainMs), "abort")]);
        // The exit code comes first, since a long result is cut at its end.
        return { exitCode, ...(killedBy && { signal: killedBy }), stdout: stdout(), stderr: stderr() };
      } catch (error) {
        throw signal.aborted ? signal.reason : error;
      } finally {
        for (const stream of child.stdio) stream?.destroy();
      }
    },
  };
}

function start(command: string, cwd: string, env: NodeJS.ProcessEnv): ChildProcess {
  return process.platform === "win32"
    ? spawn(command, { cwd, env, shell: true, windowsHide: true, stdio: ["ignore", "pipe", "pipe"] })
    : spawn("/bin/sh", ["-c", withWatchdog, "sh", command], {
        cwd,
        env,
        detached: true,
        stdio: ["ignore", "pipe", "pipe", "pipe"],
      });
}

/** Keeps a stream's start. The rest is read and dropped, so that the command never blocks on it. */
function collect(stream: Readable, maxBytes: number): () => string {
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  stream.on("data", (chunk: Buffer) => {
    if (bytes < maxBytes) text += decoder.decode(chunk.subarray(0, maxBytes - bytes), { stream: true });
    bytes += chunk.length;
  });
  return () =>
    bytes > maxBytes ? `${text}\n[truncated: ${bytes - maxBytes} more bytes]` : text + decoder.decode();
}

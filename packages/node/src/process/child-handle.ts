import { type ChildProcess, fork } from "node:child_process";
import { setMaxListeners } from "node:events";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { GerbilError } from "@gerbil/core";
import { untilAborted } from "@gerbil/core/internal";
import { type Remote, wrap } from "comlink";
import { fromWire, ipcEndpoint } from "./endpoint.ts";
import type { ModelServer } from "./model-server.ts";

const keptErrorCharacters = 400;
/** Part of the message for a process that has ended. */
export const restartNote = " The next call starts a new one.";

/** One inference process. It keeps its parent alive only while a call is pending. */
export class ChildHandle {
  /** Settles when the process is gone, with the signal that ended it, if any. */
  readonly exited: Promise<NodeJS.Signals | null>;
  readonly #child: ChildProcess;
  readonly #server: Remote<ModelServer>;
  readonly #death = new AbortController();
  #pending = 0;

  constructor(entry: string = createRequire(import.meta.url).resolve("#llama-child")) {
    const child = fork(entry, [], {
      serialization: "advanced",
      // The parent's flags, such as --inspect or --eval, are not for the child.
      execArgv: [],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.#child = child;
    // Each pending call listens for the process's end.
    setMaxListeners(0, this.#death.signal);
    (child.stderr as Socket).unref();
    let lastWords = "";
    child.stderr?.on("data", (chunk: Buffer) => {
      lastWords = (lastWords + chunk).slice(-keptErrorCharacters);
    });
    this.exited = new Promise((resolve) => {
      const onGone = (how: string, signal: NodeJS.Signals | null): void => {
        const hint = signal === "SIGKILL" ? " It was killed, perhaps for lack of memory." : "";
        const output = lastWords.trim() && ` Its last output: ${lastWords.trim()}`;
        const message = `The inference process ended (${how}).${hint}${restartNote}${output}`;
        this.#death.abort(new GerbilError("runtime_crashed", message));
        resolve(signal);
      };
      child.on("exit", (code, signal) => onGone(signal ?? `exit code ${code}`, signal));
      child.on("error", (error) => onGone(error.message, null));
    });
    // A failed send means that the process is gone, which `exit` reports.
    this.#server = wrap(ipcEndpoint(child, (message) => child.send(message, () => {})));
    this.#hold(0);
  }

  get pid(): number {
    return this.#child.pid as number;
  }

  get alive(): boolean {
    return !this.#death.signal.aborted;
  }

  /** Calls the server. It rejects if the process dies, where Comlink would wait for ever. */
  async call<T>(work: (server: Remote<ModelServer>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    this.#death.signal.throwIfAborted();
    this.#hold(1);
    const answer = work(this.#server).catch((error: unknown) => Promise.reject(fromWire(error)));
    try {
      return await untilAborted(untilAborted(answer, this.#death.signal), signal);
    } finally {
      this.#hold(-1);
    }
  }

  async kill(): Promise<void> {
    this.#hold(1);
    this.#child.kill("SIGKILL");
    await this.exited;
  }

  #hold(change: number): void {
    this.#pending += change;
    const method = this.#pending > 0 ? "ref" : "unref";
    this.#child[method]();
    this.#child.channel?.[method]();
  }
}

import type { Job, Report } from "../protocol.ts";

/** What an interpreter does for a job. It calls `start` just before the code runs, and throws what goes wrong. */
export type Interpreter = (job: Job, io: { start(): void; print(text: string): void }) => unknown;

interface Port {
  postMessage(report: Report): void;
  addEventListener(type: "message", listener: (event: MessageEvent<Job>) => void): void;
}

/** Makes this thread, in Node or in a browser, run one job. */
export function serve(interpreter: Interpreter): void {
  const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;
  const port = (node?.getBuiltinModule?.("node:worker_threads").parentPort ?? globalThis) as unknown as Port;
  const tell = port.postMessage.bind(port);
  port.addEventListener("message", async ({ data: job }) => {
    let room = job.limits.maxOutputCharacters ?? Number.POSITIVE_INFINITY;
    const print = (text: string): void => {
      if (room < 0) return;
      const kept =
        text.length > room
          ? `${text.slice(0, room).replace(/[\uD800-\uDBFF]$/, "")}\n[truncated: further output was dropped]`
          : text;
      room -= text.length;
      if (kept) tell({ type: "output", text: kept });
    };
    try {
      await interpreter(job, { start: () => tell({ type: "started" }), print });
      tell({ type: "ended" });
    } catch (error) {
      tell({ type: "ended", error: String((error as Error).message).slice(0, 2000) });
    }
  });
}

import type { Progress } from "@gerbil/node";
import type { Terminal } from "./terminal.ts";

const barCells = 20;
const verbs = { download: "Downloading", convert: "Converting" };

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}

export function bar(share: number): string {
  const full = Math.floor(share * barCells);
  return `${"█".repeat(full)}${"░".repeat(barCells - full)} ${String(Math.floor(share * 100)).padStart(3)}%`;
}

/** What is being done for a model, on one line. */
export function progressLine(progress: Progress): string {
  if (progress.type === "notice") return progress.message;
  if (progress.type === "load") return `Loading ${progress.model}…`;
  return `${verbs[progress.type]} ${progress.model} ${bar(shareOf(progress))} of ${megabytes(progress.total)}`;
}

function shareOf({ loaded, total }: { loaded: number; total: number }): number {
  return total > 0 ? Math.min(1, loaded / total) : 0;
}

/** Shows progress as a bar that is redrawn in a terminal, and as a line for each quarter elsewhere. */
export function progressReporter(terminal: Terminal): (progress: Progress) => void {
  let shown = "";
  return (progress) => {
    if (progress.type === "notice") return terminal.trace(progress.message, "yellow");
    if (progress.type === "load") return terminal.status(progressLine(progress));
    const { type, model } = progress;
    const share = shareOf(progress);
    const step = `${type} ${model} ${Math.floor(share * (terminal.interactive ? 100 : 4))}`;
    if (step === shown) return;
    shown = step;
    const line = progressLine(progress);
    if (terminal.interactive && share < 1) terminal.status(line);
    else terminal.trace(line);
  };
}

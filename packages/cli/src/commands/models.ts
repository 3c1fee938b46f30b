import { exportModel, listModels, pullModel, removeModel } from "@gerbil/node";
import { megabytes, progressReporter } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";

export async function list(terminal: Terminal, { json }: { json?: boolean }): Promise<void> {
  const models = await listModels();
  if (json) return terminal.json(models);
  const width = Math.max(...models.map(({ id }) => id.length));
  for (const { id, bytes, cached, isDefault } of models) {
    const state = [cached ? "cached" : "not fetched", ...(isDefault ? ["used when none is named"] : [])];
    terminal.result(`${id.padEnd(width)}  ${megabytes(bytes).padStart(8)}  ${state.join(", ")}\n`);
  }
}

export async function pull(terminal: Terminal, model: string | undefined): Promise<void> {
  const { id, path } = await pullModel(model, { onProgress: progressReporter(terminal) });
  terminal.trace(`${id} is ready.`);
  terminal.result(`${path}\n`);
}

export async function remove(terminal: Terminal, model: string): Promise<void> {
  terminal.trace(`Removed ${await removeModel(model)} from the cache.`);
}

export async function exportTo(terminal: Terminal, model: string, dir: string): Promise<void> {
  await exportModel(model, dir, { onProgress: progressReporter(terminal) });
  terminal.result(`${dir} is ready for WebGPUEngine.\n`);
}

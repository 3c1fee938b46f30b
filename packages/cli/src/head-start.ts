import type { Command } from "commander";

/** Gets the slowest part of a command's start under way, before its modules and the project's tools are loaded. */
export async function headStart(_gerbil: Command, command: Command): Promise<void> {
  // Node 22 and later can keep compiled code.
  ((await import("node:module")) as { enableCompileCache?(): void }).enableCompileCache?.();
  const { baseUrl, agent } = command.opts();
  // An agent may need no model.
  if (command.name() === "run" && baseUrl === undefined && agent === undefined)
    (await import("@gerbil/node/internal/fork-child")).startSpareChild();
}

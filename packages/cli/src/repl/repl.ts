import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { RunFlags } from "../project/run-flags.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { Workbench } from "./workbench.ts";

/** Shows the workbench until the person leaves it. */
export async function repl(terminal: Terminal, flags: RunFlags): Promise<void> {
  const root = resolve(flags.dir ?? ".");
  if (!(await stat(root).catch(() => undefined))?.isDirectory())
    throw new Error(`There is no folder at ${root}. Check the project's path.`);
  const workbench = new Workbench(terminal, flags);
  await workbench.workspace.checkFlags();
  // The screen is a bundle of its own: see screen.config.ts.
  const { show }: typeof import("./screen/screen.tsx") = await import(
    new URL("repl-screen.js", import.meta.url).href
  );
  const { screen, release } = terminal.takeOver((text) => workbench.overhear(text));
  try {
    workbench.start();
    await show(workbench, screen);
  } finally {
    release();
    await workbench.close();
  }
}

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";

/** Hands the terminal to some work, and then takes it back. */
export type Suspend = (work: () => Promise<void>) => Promise<void>;

/** Opens a file in VS Code, or else in `$EDITOR`. */
export async function openEditor(file: string, suspend: Suspend): Promise<void> {
  if ((await statusOf(start("code", file, "ignore"))) === 0) return;
  const editor = process.env.EDITOR || process.env.VISUAL;
  if (!editor) throw new Error(`Set $EDITOR, or put VS Code's \`code\` on the PATH, to open ${file}`);
  // Ctrl-C in the editor reaches this process too.
  const ignore = (): void => {};
  process.on("SIGINT", ignore);
  await suspend(async () => {
    // Node goes on reading a stream that has lost its listener, and would take the editor's first keys.
    await setImmediate();
    process.stdin.pause();
    await setImmediate();
    const status = await statusOf(start(editor, file, "inherit"));
    if (status !== 0) throw new Error(`The editor (${editor}) ended with status ${status}.`);
  }).finally(() => process.off("SIGINT", ignore));
}

/** The command may have arguments, so a shell reads it. The path comes in a variable, and so stays one word of text. */
function start(command: string, file: string, stdio: "ignore" | "inherit"): ChildProcess {
  const path = process.platform === "win32" ? '"%GERBIL_FILE%"' : '"$GERBIL_FILE"';
  return spawn(`${command} ${path}`, { shell: true, stdio, env: { ...process.env, GERBIL_FILE: file } });
}

async function statusOf(child: ChildProcess): Promise<number | string> {
  const [status, signal] = await once(child, "exit");
  return status ?? signal;
}

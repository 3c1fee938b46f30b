import { spawn } from "node:child_process";
import { once } from "node:events";

/** Asks the terminal to put a text on the clipboard, which works over SSH too. Nothing tells whether it did. */
export async function copyToClipboard(
  text: string,
  writeToTerminal: (sequence: string) => void,
): Promise<void> {
  writeToTerminal(`\u001b]52;c;${Buffer.from(text).toString("base64")}\u0007`);
  if (!process.env.TMUX) return;
  // By default tmux ignores a program's OSC 52, and sends its own for a buffer.
  const tmux = spawn("tmux", ["load-buffer", "-w", "-"], {
    stdio: ["pipe", "ignore", "ignore"],
    timeout: 2000,
  });
  tmux.stdin.on("error", () => {}).end(text);
  await once(tmux, "close").catch(() => {});
}

import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import type { Terminal } from "./terminal.ts";

/** What was typed before the question is no answer to it, and arrives within this time. */
const typedAheadMs = 50;

/** Asks the person at the terminal about a call. Without one, the call is denied. */
export async function askApproval(
  terminal: Terminal,
  { tool, args }: { tool: string; args: unknown },
): Promise<boolean> {
  const { stdin, stderr } = process;
  if (!stdin.isTTY || !stderr.isTTY || stdin.readableEnded) {
    terminal.warn(`${tool} needs approval, and there is no terminal to ask at. --yes approves every call.`);
    return false;
  }
  // The terminal stays in its own line mode, where Ctrl-C ends the command.
  const lines = createInterface({ input: stdin, terminal: false });
  const closed = once(lines, "close");
  try {
    await setTimeout(typedAheadMs);
    // All of the arguments are shown, and no character of them can hide or reorder another.
    const shown = JSON.stringify(args).replace(
      /[\p{Cc}\p{Cf}]/gu,
      (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`,
    );
    terminal.question(`Run ${tool} ${shown}? [y/N] `);
    const [answer = ""] = await Promise.race([once(lines, "line"), closed]);
    return /^y(?:es)?$/i.test(answer.trim());
  } finally {
    lines.close();
  }
}

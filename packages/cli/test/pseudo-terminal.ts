import { fileURLToPath } from "node:url";
import xterm from "@xterm/headless";
import { spawn } from "node-pty";
import { expect, onTestFinished } from "vitest";

const entry = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

export const keys = {
  enter: "\r",
  // As the kitty protocol sends it. A bare ESC is told from the start of a sequence by a pause.
  esc: "\x1b[27u",
  up: "\x1b[A",
  down: "\x1b[B",
  pageUp: "\x1b[5~",
  paste: (text) => `\x1b[200~${text}\x1b[201~`,
};

/** Starts the built REPL in an 80×24 pseudo-terminal, whose screen is a real emulator's. */
export async function startRepl(args, { cwd, env = {} }) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  // The shell outlives the REPL, to say how it ended and whether it left the terminal's modes as they were.
  const script = 'm=$(stty -g); "$@"; s=$?; [ "$m" = "$(stty -g)" ] && echo "ended $s, restored"; read _';
  const child = spawn("/bin/sh", ["-c", script, "sh", process.execPath, entry, "repl", ...args], {
    cols: 80,
    rows: 24,
    cwd,
    env: { ...process.env, CI: "true", TERM: "xterm-256color", GERBIL_MODEL: "", TMUX: "", ...env },
  });
  let raw = "";
  child.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  emulator.onData((reply) => child.write(reply));
  onTestFinished(() => process.kill(-child.pid, "SIGKILL"));
  const screen = () => {
    const { active } = emulator.buffer;
    const row = (_, index) =>
      active
        .getLine(active.viewportY + index)
        ?.translateToString(true)
        .trimEnd();
    return Array.from({ length: emulator.rows }, row).join("\n");
  };
  const polled = () => expect.poll(screen, { timeout: 120_000, interval: 20 });
  const repl = {
    emulator,
    screen,
    raw: () => raw,
    sees: (pattern) => polled().toMatch(pattern),
    /** Sends keys, and waits for what they should show. */
    async type(text, pattern) {
      child.write(text);
      if (pattern) await repl.sees(pattern);
    },
    resize(columns, rows) {
      emulator.resize(columns, rows);
      child.resize(columns, rows);
    },
  };
  await repl.sees(/tok\/s|No model/);
  return repl;
}

// Follows docs/tutorial.md as a reader does, by these conventions:
// - A block after "Save this as `path`:" is that file.
// - A `sh` block is run at a terminal, and a `text` block right after it is all that the terminal then shows.
// - In a `text` block, "…" stands for any text, and what follows "> " or "[y/N] " is typed.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { folderWith } from "../../packages/node/test/folders.ts";
import { pages } from "../docs/pages.ts";
import { pack } from "../packages/tarballs.ts";
import { root, umbrella } from "../packages/workspace.ts";
import { env, node } from "./outside.ts";

const fromCli = createRequire(join(root, "packages/cli/package.json"));
const { spawn } = fromCli("node-pty");
const { Terminal } = fromCli("@xterm/headless");

const { text: page } = pages.find(({ path }) => path === "docs/tutorial.md");
const step =
  /(?:[Ss]ave (?:this|it) as\s`(?<path>[^`]+)`:\n\n)?^```(?<language>\w+)\n(?<code>.*?)^```\n(?:\n```text\n(?<shown>.*?)^```\n)?/gms;
const steps = Array.from(page.matchAll(step), ({ groups }) => groups);

const settings = {
  NO_COLOR: "1",
  TERM: "xterm",
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
  // Without it, npx would offer the registry's `gerbil`, which is another project.
  npm_config_yes: "false",
};

/** Runs commands in a pseudo-terminal, and types the input that `shown` has. Returns the status and the screen's text. */
async function atTerminal(commands, shown, cwd) {
  const size = { cols: 500, rows: 200 };
  const emulator = new Terminal({ ...size, allowProposedApi: true });
  const child = spawn("/bin/sh", ["-ec", commands], { ...size, cwd, env: { ...env, ...settings } });
  let status;
  child.onData((data) => emulator.write(data));
  child.onExit(({ exitCode, signal }) => emulator.write("", () => (status = signal || exitCode)));
  onTestFinished(() => void (status ?? process.kill(-child.pid, "SIGKILL")));
  const screen = () => {
    const { active } = emulator.buffer;
    const row = (_, index) => active.getLine(index).translateToString().trimEnd();
    return Array.from({ length: active.length }, row).join("\n").trimEnd();
  };

  for (const [, prompt, typed] of shown.matchAll(/(^>|\[y\/N\]) (.*)$/gm)) {
    await expect
      .poll(screen, { timeout: 120_000 })
      .toSatisfy((text) => status !== undefined || text.endsWith(prompt));
    if (status !== undefined) break;
    const before = screen();
    child.write(`${typed}\r`);
    await expect.poll(screen, { timeout: 10_000 }).not.toBe(before);
  }
  await expect.poll(() => status ?? screen(), { timeout: 600_000 }).toBeTypeOf("number");
  return { status, screen: screen() };
}

/** The device, and the last digits of a likelihood, differ between machines. The eval's counts must not. */
function patternOf(shown) {
  const source = shown
    .trimEnd()
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/(?<=^(?:Decision| +Tools weighed| +Closest| +Call).*)\d+%/gm, "\\d+%")
    .replace(" on cpu,", " on \\w+,")
    .replaceAll("…", ".*");
  return new RegExp(`^${source}$`, "s");
}

it("has no block that is neither a file, a command nor a command's output", () => {
  expect(steps.filter(({ path, language }) => !path && language !== "sh")).toEqual([]);
  expect(steps.filter(({ shown }) => shown)).toHaveLength(page.match(/^```text$/gm).length);
});

it(`leads from an empty folder to a working agent, on Node ${node.major}`, {
  timeout: 1_200_000,
}, async () => {
  const tarballs = dirname((await pack())(umbrella));
  const cwd = folderWith();
  for (const { path, code, shown } of steps) {
    if (path) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), code);
      continue;
    }
    const commands = code.replace("/path/to/gerbil/tarballs", `"${tarballs}"`);
    const { status, screen } = await atTerminal(commands, shown ?? "", cwd);
    expect(status, `${code}${screen}`).toBe(0);
    if (shown) expect(screen, `${code}${screen}`).toMatch(patternOf(shown));
  }
});

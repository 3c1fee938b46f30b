// @module-tag slow
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SqliteStore } from "@gerbil/node";
import stringWidth from "string-width";
import { expect, it } from "vitest";
import { folderWith, projectWith } from "../../../node/test/folders.ts";
import { gerbil } from "../../test/gerbil.ts";
import { mockOpenAI } from "../../test/mock-openai.ts";
import { keys, startRepl } from "../../test/pseudo-terminal.ts";

const tool = (name, rest) => `export default { name: "${name}", description: "About ${name}", ${rest} };`;

/** An environment whose only `code` is this script. */
function withCode(script) {
  const bin = folderWith();
  writeFileSync(join(bin, "code"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { PATH: `${bin}:${process.env.PATH}` };
}

it("lists, expands, runs, opens and reloads tools", async () => {
  const cwd = projectWith({
    "a.tool.ts": tool(
      "repeat",
      "execute: ({ words, times = 2 }: { words: string[]; times?: number }) => words.join('').repeat(times)",
    ),
    "it's $(broken).tool.ts": "export default {",
  });
  const EDITOR = `sh -c 'echo editing; read text; echo "$text" > "$0"'`;
  const repl = await startRepl((await mockOpenAI([])).flags, {
    cwd,
    env: { EDITOR, ...withCode("exit 127") },
  });
  await repl.type(`${keys.esc}3`, /repeat +\[project\].*broken\) +\[error\].*gerbil_docs +\[builtin\]/s);
  await repl.type(keys.enter, '"words": {');
  await repl.type("x", "words (array, as JSON)");
  await repl.type('["a", "b"]\r', "times (number, default 2)");
  await repl.type("many\r", /Expected "number".*many/s);
  await repl.type("\x153\r", /← ababab\n.*esc back/s);
  await repl.type(keys.esc + keys.down + keys.enter, /\n {4}\.gerbil\/tools\/it's/);
  await repl.type("o", /^editing/);
  await repl.type(`${tool("fixed", "execute: () => 1")}\r`, /fixed +\[project\]/);
  writeFileSync(join(cwd, ".gerbil/tools/a.tool.ts"), tool("renamed", "execute: () => 'new code'"));
  await repl.sees(/renamed +\[project\]/);
  await repl.type(`${keys.up}x`, "← new code");
});

it("prefers VS Code, and keeps admin tools locked", async () => {
  const cwd = projectWith({ "a.tool.ts": tool("root", "permission: 'admin', execute: () => 1") });
  const env = withCode(`echo '${tool("plain", "execute: () => 1")}' > "$1"`);
  const { flags, requests } = await mockOpenAI(["Hi."]);
  const repl = await startRepl(flags, { cwd, env });
  await repl.type(`${keys.esc}3`, /root +\[project\] +off/);
  await repl.type("x", "--admin");
  await repl.type("o", /plain +\[project\] +About/);
  await repl.type(" ", /plain +\[project\] +off/);
  await repl.type("1\tHello\r", /Hi\..*Agent › 0 tools/s);
  expect(requests[0].tools).toBeUndefined();
});

it("makes a tool in four steps, and saves nothing unasked", async () => {
  const cwd = folderWith();
  const file = join(cwd, ".gerbil/tools/double_it.tool.ts");
  const { flags } = await mockOpenAI([
    "return n *;",
    "return n * 2;",
    { tool: "double_it", args: { n: 4 } },
    "Eight.",
    "No.",
    "No.",
    "No.",
  ]);
  const repl = await startRepl(flags, { cwd });
  await repl.type(`${keys.esc}3`, "[builtin]");
  await repl.type("cDouble It\r", "A name is snake_case");
  await repl.type("\x15double_it\r", "step 2 of 4");
  await repl.type('Doubles "n" `${1}`\r', "step 3 of 4");
  await repl.type("n: number\r", "step 4 of 4");
  await repl.type("twice n\r", /Save this as.*return n \* 2;/s);
  expect(existsSync(file)).toBe(false);
  await repl.type("y", /› double_it +\[project\] +Doubles "n" `\$\{1\}`/);
  await repl.type("1Double 4\r", /← 8\nEight\..*enter send/s);

  const taken = join(cwd, ".gerbil/tools/other.tool.ts");
  writeFileSync(taken, "half written");
  await repl.type(`${keys.esc}3cother\r`, "step 2 of 4");
  await repl.type("Other\r\r", "step 4 of 4");
  await repl.type("magic\r", /could not write it.*skeleton/s);
  await repl.type("y", "exists already");
  expect(readFileSync(taken, "utf8")).toBe("half written");
  await repl.type("R", /› other +\[project\]/);
  await repl.type("x", "other is not written yet");
});

it("runs a skill, switches the model, and answers a waiting run", async () => {
  const cwd = projectWith({ "a.tool.ts": tool("pay", "needsApproval: true, execute: () => 'paid'") });
  mkdirSync(join(cwd, ".gerbil/agents"));
  writeFileSync(join(cwd, ".gerbil/agents/clerk.yaml"), "name: clerk\ntools: [pay]\n");
  const { flags, requests } = await mockOpenAI([
    { tool: "pay" },
    "It is paid.",
    "A cat sat.",
    "One.",
    "Two.",
  ]);
  expect((await gerbil(["run", "Pay", "--agent", "clerk", ...flags], { cwd })).stderr).toContain("Waiting");
  const repl = await startRepl(flags, { cwd });
  await repl.type(`${keys.esc}5`, /clerk +waiting +Run pay/);
  await repl.type(keys.enter, "→ pay {}");
  await repl.type("a", "y/n ›");
  await repl.type("y\r", /← paid.*done: It is paid\..*esc back/s);
  await repl.type(keys.esc, /clerk +done/);

  await repl.type("2", /› summarize +\[builtin\]/);
  await repl.type("x", "content ›");
  await repl.type("The cat sat on the mat.\r", "length ›");
  await repl.type(keys.enter, "← A cat sat.");

  await repl.type("\x1b1First\r", /One\..*enter send/s);
  await repl.type("\x1b4", /mock +remote +in use.*not downloaded/s);
  await repl.type("mother\r", "other · 127");
  await repl.type("1Second\r", "Two.");
  expect([requests[4].model, requests[4].messages.length]).toEqual(["other", 3]);
});

it("lists a damaged run beside the others, and deletes it", async () => {
  const cwd = projectWith({});
  const store = new SqliteStore(join(cwd, ".gerbil/store.db"));
  await store.append("run_good", 0, { kind: "input", agent: "sound", time: 1, messages: [] });
  await store.append("run_bad", 0, { kind: "input", agent: "broken", time: 2 });
  await store.close();
  const repl = await startRepl((await mockOpenAI([])).flags, { cwd });
  await repl.type(`${keys.esc}5`, /broken +failed +Run run_bad is damaged.*sound +interrupted/s);
  await repl.type("d", /^(?!.*broken).*sound +interrupted/s);
});

it("aligns a list that has wide characters", async () => {
  const cwd = projectWith({ "壊れた道具.tool.ts": "export default {" });
  const repl = await startRepl((await mockOpenAI([])).flags, { cwd });
  await repl.type(`${keys.esc}3`, "[error]");
  const before = (badge) => new RegExp(`^.*(?=\\[${badge})`, "m").exec(repl.screen())[0];
  expect(stringWidth(before("error"))).toBe(stringWidth(before("builtin")));
});

it("marks a view that asks, shows what a skill prints beside it, and stops it on quitting", async () => {
  const cwd = projectWith({});
  mkdirSync(join(cwd, ".gerbil/skills"), { recursive: true });
  writeFileSync(
    join(cwd, ".gerbil/skills/linger.ts"),
    `import { writeFileSync } from "node:fs";
    import { defineSkill } from "gerbil/skills";
    import { z } from "zod";
    export default defineSkill({ name: "linger", description: "Wait", input: z.object({ content: z.string() }),
      run: (_, { signal }) => new Promise(() => {
        signal.addEventListener("abort", () => writeFileSync("stopped", ""));
        console.log("lingering");
      }) });`,
  );
  const repl = await startRepl((await mockOpenAI([])).flags, { cwd });
  await repl.type(`${keys.esc}2`, /› linger +\[project\]/);
  await repl.type("x", "content ›");
  await repl.type("\x1b1", /\[1 Chat\] +2 Skills\?/);
  await repl.type("\x1b2", "content ›");
  await repl.type("text\r", /\[2 Skills\].*│ lingering/s);
  await repl.type("\x03", "ended 0, restored");
  expect(existsSync(join(cwd, "stopped"))).toBe(true);
});

it.each([
  ["a signal", "process.kill(process.pid, 'SIGINT')", 130],
  ["a tool's process.exit", "process.exit(7)", 7],
  ["Ctrl-C in an endless loop", "require('node:fs').writeSync(1, 'looping'); for (;;);", 137],
])("restores the terminal after %s", async (_, code, status) => {
  const cwd = projectWith({ "a.tool.ts": tool("end", `execute() { ${code} }`) });
  const repl = await startRepl((await mockOpenAI([])).flags, { cwd });
  await repl.type(`${keys.esc}3`, "[project]");
  await repl.type("x", /looping|ended/);
  await repl.type(status === 137 ? "\x03" : "", `ended ${status}, restored`);
  expect(repl.emulator.buffer.active.type).toBe("normal");
});

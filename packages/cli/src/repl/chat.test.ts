// @module-tag slow
import { pullModel } from "@gerbil/node";
import { expect, it } from "vitest";
import { folderWith, projectWith } from "../../../node/test/folders.ts";
import { gerbil, repository } from "../../test/gerbil.ts";
import { mockOpenAI } from "../../test/mock-openai.ts";
import { keys, startRepl } from "../../test/pseudo-terminal.ts";

const never = new Promise(() => {});
const said = ({ messages }) => messages.map(({ content }) => content);

it("points to gerbil run without a terminal", async () => {
  expect(await gerbil(["repl"])).toMatchObject({ status: 1, stderr: expect.stringContaining("gerbil run") });
});

it("says in one line that it needs Node 22", async () => {
  const NODE_OPTIONS =
    "--import=data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.19.0'})";
  expect((await gerbil(["repl"], { env: { NODE_OPTIONS } })).stderr).toMatch(/^error: .*Node 22.*\n$/);
});

it("streams, stops, remembers, takes a paste, resizes, and restores the terminal", async () => {
  const long = Array.from({ length: 40 }, (_, index) => `row ${index} ${"宽 ".repeat(20)}end`).join("\n");
  const { flags, requests } = await mockOpenAI(["Four.", ["Once upon a time", never], long, "Hello."]);
  const repl = await startRepl(flags, { cwd: folderWith() });
  await repl.type(
    "2+2 or 345?\r",
    /\[1 Chat\].*› 2\+2 or 345\?\nFour\..*mock · 127[\d.:]+ · 20 tokens in [\d.]+ s, [\d.]+ tok\/s ·\scontext\s120\/.*enter send/s,
  );

  await repl.type("A story\r", /Once upon a time.*esc stop/s);
  await repl.type("\x1b", /Stopped.*enter send/s);
  await repl.type("draft", "Chat › draft");
  await repl.type(keys.up + keys.up, "Chat › 2+2 or 345?");
  await repl.type(keys.down + keys.down, "Chat › draft");
  await repl.type(`\x15${keys.paste("one\r\n2\rthree 👨‍👩‍👧")}\x7f`, /Chat › one\n +2\n +three\n/);
  await repl.type(keys.enter, /row 39.*enter send/s);
  expect(said(requests[2])).toEqual([
    "2+2 or 345?",
    "Four.",
    "A story",
    "Once upon a time",
    "one\n2\nthree ",
  ]);
  expect(requests[2].tools).toBeUndefined();

  await repl.type(keys.pageUp, "more: PgDn");
  await repl.type("\x1b[6~", "row 39");
  for (const [columns, rows] of [
    [40, 12],
    [120, 40],
    [80, 24],
  ]) {
    repl.resize(columns, rows);
    await repl.sees(new RegExp(`^gerbil .*end\n─{${columns}}\nChat ›\n.*quit$`, "s"));
  }
  repl.resize(10, 3);
  await repl.sees("Chat ›");
  repl.resize(80, 24);

  await repl.type("\x0cHi\r", /› Hi\nHello/);
  expect(said(requests[3])).toEqual(["Hi"]);
  await repl.type("\x03", /^ended 0, restored\s*$/);
  expect([repl.emulator.buffer.active.type, repl.emulator.modes.bracketedPasteMode]).toEqual([
    "normal",
    false,
  ]);
  expect(repl.raw().lastIndexOf("\x1b[?25h")).toBeGreaterThan(repl.raw().lastIndexOf("\x1b[?25l"));
});

it("calls tools in Agent mode, asks inline, and lets no escape sequence through", async () => {
  const cwd = projectWith({
    "wipe.tool.ts": `export default { name: "wipe", description: "Wipe a disk", needsApproval: true,
      async execute({ disk }: { disk: string }, ctx) {
        console.log("log\\x1b]0;stolen\\x07ged");
        return "\\x1b[2Jwiped " + disk + " " + await ctx.askHuman({ prompt: "Why?\\x1b[5m" });
      } };`,
  });
  const wipe = (disk) => ({ tool: "wipe", args: { disk } });
  const { flags, requests } = await mockOpenAI([
    wipe("a"),
    wipe("b"),
    ["All \x1b]52;c;c3Rv", "bGVu\x07do\x1b[", "5mne\x9b."],
  ]);
  const repl = await startRepl(flags, { cwd });
  await repl.sees("Agent › 1 tool\n");
  await repl.type("\x01", "Chat ›");
  await repl.type("\x1b[97;9u", "Agent ›");
  await repl.type("Wipe\r", 'Run wipe {"disk":"a"}?');
  await repl.type("yesterday\r", "yes or no");
  await repl.type("\x15n\r", /denied.*Run wipe {"disk":"b"}\?/s);
  await repl.type("y\r", /│ logged.*Why\?/s);
  await repl.type(
    "3 reasons\r",
    /← wiped b 3 reasons\nAll done\.\n■ Denied: wipe {"disk":"a"}\n■ Done: wipe {"disk":"b"}\n/,
  );
  const offered = requests[0].tools.map((tool) => tool.function.name);
  expect(offered).toEqual(["wipe"]);
  for (const sequence of ["\x1b]", "\x1b[5m", "\x1b[2J", "\x9b"]) expect(repl.raw()).not.toContain(sequence);
  await repl.type("\tMore\r", /error: .*no more\s+turns.*enter send/s);
  expect(requests[3].messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
  await repl.type("\tAgain\r", /› Again\nerror/);
  expect(said(requests[4]).join()).toContain("wiped b");
});

it("opens a view by its digit at the start, and takes messages that begin with one", async () => {
  const cwd = projectWith({
    "a.tool.ts": 'export default { name: "order", description: "Order", execute: () => 1 };',
  });
  const { flags, requests } = await mockOpenAI(["Which size, 1 or 2?", "Fine.", "Pasted."]);
  const repl = await startRepl([...flags, "--with", "calculator"], { cwd });
  await repl.sees("Agent › 2 tools");
  await repl.type("3", /\[3 Tools\].*gerbil_docs +\[builtin\] +off/s);
  await repl.type(`${keys.down}1`, /\[1 Chat\].*Agent › 2 tools/s);
  await repl.type("3", "[3 Tools]");
  await repl.type(" pizzas please\r", /Which size.*enter send/s);
  await repl.type("2", /\[1 Chat\].*Agent › 2\n/s);
  await repl.type(keys.enter, /Fine\..*enter send/s);
  await repl.type(`\x0c${keys.paste("4")}\r`, /› 4\nPasted\./);
  expect(requests.map((request) => said(request).at(-1))).toEqual(["3 pizzas please", "2", "4"]);
  expect(requests[0].tools.map((tool) => tool.function.name)).toEqual(["order", "calculator"]);
});

it("offers the public built-in tools in a project that has none of its own", async () => {
  const { flags, requests } = await mockOpenAI(["Hello."]);
  const repl = await startRepl(flags, { cwd: folderWith() });
  await repl.type("\tHi\r", "Hello.\n■ Nothing was changed.");
  const offered = requests[0].tools.map((tool) => tool.function.name);
  expect(offered).toContain("gerbil_docs");
  expect(offered.filter((name) => /shell|file/.test(name))).toEqual([]);
});

it("answers from a tool with the real starter, and keeps it when another model fails to load", async () => {
  await pullModel("starter");
  const repl = await startRepl(["--model", "starter"], { cwd: repository });
  await repl.type("What's the weather in Paris?\r", /→ get_weather {"city":"Paris"}\n←.*enter send/s);
  const [, degrees, sky, answer] = /"temperature":"(-?\d+)°C","sky":"(\w+).*?}\n([^─]*)/s.exec(repl.screen());
  expect(answer).toMatch(new RegExp(`${degrees}|${sky}`));
  await repl.type(`${keys.esc}4`, /› SmolLM2-135M-Instruct +\d+ MB +downloaded +in use/);
  await repl.type("m./missing.gguf\r", /error: There is no file.*in use.*SmolLM2-135M-Instruct · \w+ · /s);
});

// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pullModel } from "@gerbil/node";
import { expect, it } from "vitest";
import { projectWith } from "../../../node/test/folders.ts";
import { gerbil } from "../../test/gerbil.ts";
import { mockOpenAI } from "../../test/mock-openai.ts";
import { keys, startRepl } from "../../test/pseudo-terminal.ts";

const [decision, correct, program] = ["\x0f", "\x14", "\x18"];
const tasks = {
  "tasks.tool.ts": `export default [
    { name: "add_task", description: "Add a task to the to-do list", sideEffects: "write",
      execute: ({ title }: { title: string }) => ({ added: title }) },
    { name: "delete_task", description: "Delete a task from the to-do list", sideEffects: "write",
      execute: ({ title }: { title: string }) => ({ deleted: title }) },
  ];`,
};
const saved = (cwd, name) => JSON.parse(readFileSync(join(cwd, `.gerbil/${name}.json`), "utf8"));

it("opens the starter's decisions, and learns from a correction at once", async () => {
  await Promise.all([pullModel("starter"), pullModel("all-MiniLM-L6-v2")]);
  const cwd = projectWith(tasks);
  const repl = await startRepl(["--model", "starter"], { cwd });
  await repl.type(
    "I deleted the rent task yesterday\r",
    /✗ delete_task .*withheld: not requested.*enter send/s,
  );
  await repl.type("We're out of eggs\r", /› We're out of eggs.*enter send/s);
  await repl.type(
    keys.esc + keys.up + decision,
    /▶ I deleted.*Tools weighed: delete_task \d+%.*Withheld: delete_task.*Asked for\? No/s,
  );
  await repl.type(decision + keys.down + correct, /Correct › We're out of eggs.*No call/s);
  await repl.type(keys.up + keys.up + keys.down + keys.enter, "title ›");
  await repl.type("\x15eggs\r", /→ add_task {"title":"eggs"}.*enter save/s);
  await repl.type(keys.enter, '✓ Corrected to add_task {"title":"eggs"}');
  await repl.type("We're out of eggs\r", /← {"added":"eggs"}.*enter send/s);
  await repl.type(decision, /Closest example.*confidence \d+%.*title = "eggs", from the user's words/s);
  // The embedding model has loaded by now, which must not hold up the next message.
  await repl.type("Delete the task eggs\r", /← {"deleted".*tok\/s.*enter send/s);

  const { stdout } = await gerbil(["run", "We're out of eggs", "-m", "starter", "--json"], { cwd });
  expect(JSON.parse(stdout).steps[0]).toMatchObject({ tool: "add_task", args: { title: "eggs" } });
});

it("corrects to several calls or to none, checks values, and leaves a broken file alone", async () => {
  const cwd = projectWith(tasks);
  const { flags, requests } = await mockOpenAI([
    { tool: "delete_task", args: { title: "tea" } },
    "Deleted.",
    "Well.",
    { tool: "calculator", args: { expression: "1+1" } },
  ]);
  const repl = await startRepl([...flags, "--with", "calculator"], { cwd });
  await repl.type("Tea, and 1+1\r", /Deleted\..*enter send/s);
  await repl.type(decision, "reported no decision");
  await repl.type(correct, "› delete_task");
  await repl.type(keys.up + keys.enter, "title › tea");
  await repl.type("\x15\r", "needs a value for title");
  await repl.type("tea\r", "enter save");
  await repl.type(`a${keys.down}`, "› delete_task");
  await repl.type(keys.down + keys.enter, "expression ›");
  await repl.type("\x151+1\r", /→ add_task.*\n→ calculator.*enter save/s);
  const broken = '[{"prompt": "mine"';
  writeFileSync(join(cwd, ".gerbil/examples.json"), broken);
  await repl.type(keys.enter, /Nothing was saved.*not\s+valid\s+JSON.*enter save/s);
  expect(readFileSync(join(cwd, ".gerbil/examples.json"), "utf8")).toBe(broken);
  writeFileSync(join(cwd, ".gerbil/examples.json"), "[]");
  await repl.type(keys.enter, "✓ Corrected");
  expect(saved(cwd, "examples")[0].calls.map(({ name }) => name)).toEqual(["add_task", "calculator"]);

  await repl.type(`${keys.esc}3`, /› add_task/);
  await repl.type(" 1How are you?\r", /Well\..*enter send/s);
  expect(requests[2].tools.map((tool) => tool.function.name)).toEqual(["delete_task", "calculator"]);
  const { stdout } = await gerbil(["eval", ".gerbil/cases.json", "--json", ...flags], { cwd });
  expect(JSON.parse(stdout).results[0].cases).toBe(1);

  await repl.type(keys.esc + keys.up + correct, "Correct › Tea");
  await repl.type(keys.up + keys.up + keys.enter, 'Save "no call"');
  await repl.type(keys.enter, "✓ Corrected to no call");
  expect(saved(cwd, "examples")).toEqual([{ prompt: "Tea, and 1+1", calls: [] }]);
  expect(saved(cwd, "cases")).toEqual([{ prompt: "Tea, and 1+1", calls: [], with: ["calculator"] }]);
});

it("copies a program to the clipboard, and replaces no file unasked", async () => {
  const cwd = projectWith(tasks);
  writeFileSync(join(cwd, "agent.mjs"), "mine");
  const repl = await startRepl((await mockOpenAI([])).flags, { cwd });
  await repl.type(program, "A program for Node");
  await repl.type("c", "Sent to the clipboard");
  const copied = atob(repl.raw().split("\x1b]52;c;")[1].split("\x07")[0]);
  expect(copied).toContain("RemoteEngine.create");
  await repl.type("s\r", "agent.mjs exists already");
  expect(readFileSync(join(cwd, "agent.mjs"), "utf8")).toBe("mine");
  await repl.type("R", "Saved agent.mjs");
  expect(readFileSync(join(cwd, "agent.mjs"), "latin1")).toBe(copied);
  await repl.type("\ts\x15src/Chat.jsx\r", "Saved src/Chat.jsx");
  expect(readFileSync(join(cwd, "src/Chat.jsx"), "utf8")).toContain('"../.gerbil/tools/tasks.tool.ts"');
  await repl.type(keys.esc, "Agent ›");
});

import { statSync } from "node:fs";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { type AgentStep, GerbilError } from "gerbil";
import { LlamaEngine } from "gerbil/node";
import { assistant } from "./assistant.ts";

const [root] = process.argv.slice(2);
if (!root || !statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
  console.error(root ? `${root} is not a folder.` : "Name a folder.");
  process.exit(1);
}

const engine = await LlamaEngine.create();
const terminal = createInterface({ input: process.stdin, output: process.stdout });
terminal.on("SIGINT", () => process.exit());
// One reader for requests and approvals, so that piped lines are not lost.
const lines = terminal[Symbol.asyncIterator]();

async function read(prompt: string): Promise<string | undefined> {
  terminal.setPrompt(prompt);
  process.stdout.write(prompt);
  return (await lines.next()).value;
}

/** A file's text could hold codes that the terminal would obey. */
const print = (text: string) => console.log(stripVTControlCharacters(text));

function onStep(step: AgentStep) {
  if (step.kind === "tool_call") print(`→ ${step.tool} ${JSON.stringify(step.args)}`);
  else if (step.kind === "tool_result") print(`← ${step.result.slice(0, 400)}`);
  else print(step.text);
}

const chat = assistant(engine, root, async (question) =>
  /^y(es)?$/i.test((await read(`${question} [y/N] `)) ?? ""),
);
print(`Ask about ${root}. Ctrl-D ends.`);
for (let line = await read("> "); line !== undefined; line = await read("> ")) {
  try {
    if (line.trim()) await chat.ask(line, { onStep }).completed();
  } catch (error) {
    if (!GerbilError.is(error)) throw error;
    console.error(error.message);
  }
}
await engine.dispose();

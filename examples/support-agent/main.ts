import { type AgentRun, GerbilError, Kernel } from "gerbil";
import { LlamaEngine, SqliteStore } from "gerbil/node";
import { support } from "./agent.ts";

const [command, argument] = process.argv.slice(2);
const store = new SqliteStore(process.env.SUPPORT_DB ?? ".gerbil/support.db");

async function withModel() {
  return new Kernel({ store, engine: await LlamaEngine.create() }).register(support);
}

function report({ id, status, steps, output, error }: AgentRun) {
  for (const step of steps) if (step.kind === "tool_result") console.error(`← ${step.tool}: ${step.result}`);
  if (status === "failed") fail(error);
  else console.log(status === "waiting" ? `A person will review this as ${id}.` : output);
}

function fail(message: unknown) {
  console.error(message);
  process.exitCode = 1;
}

try {
  if (command === "ask" && argument) {
    report(await (await withModel()).run("support", argument));
  } else if (command === "waiting") {
    // Reading the store needs no model.
    const runs = await new Kernel({ store }).runs({ status: "waiting" });
    for (const { id, input, question } of runs) console.log(id, JSON.stringify(input), question?.prompt);
    if (runs.length === 0) console.log("Nothing is waiting.");
  } else if ((command === "approve" || command === "deny") && argument) {
    report(await (await withModel()).resume(argument, { answer: command === "approve" }));
  } else {
    fail('Commands: ask "MESSAGE", waiting, approve ID, deny ID');
  }
} catch (error) {
  if (!GerbilError.is(error)) throw error;
  fail(error.message);
} finally {
  await store.close();
}

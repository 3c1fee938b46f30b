import { type AgentRun, type Engine, Kernel, type RunSettings } from "@gerbil/core";
import { resultText } from "@gerbil/core/internal";
import { hasSqlite } from "@gerbil/node/internal";
import { loadEngine } from "../engine/load-engine.ts";
import { findRun } from "../project/find-run.ts";
import { forAgent, openProject, projectStore, unnamedModel } from "../project/open-project.ts";
import { projectExamples } from "../project/project-examples.ts";
import { type RunFlags, settingsIn } from "../project/run-flags.ts";
import { metadataFor, readMetadata } from "../project/saved-flags.ts";
import { answerIn, askApproval, askInput, canAsk, shownQuestion } from "../terminal/questions.ts";
import { readPrompt } from "../terminal/read-prompt.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { watchRun } from "../terminal/watch-run.ts";

/** Runs one of the project's agents. The run is saved, and waits when there is nobody to ask. */
export function runAgent(terminal: Terminal, name: string, typed: string, flags: RunFlags): Promise<number> {
  if (!hasSqlite()) terminal.warn("This run is not saved: that needs Node 22.16 or later.");
  return withAgent(terminal, name, flags, async (kernel, options, load) => {
    const prompt = await readPrompt(terminal, typed, typed ? load() : undefined);
    return kernel.run(name, prompt, { ...options, metadata: metadataFor(flags) });
  });
}

export async function resume(
  terminal: Terminal,
  start: string,
  typed: string | undefined,
  given: RunFlags & { question?: string },
): Promise<number> {
  const store = projectStore(given.dir);
  const saved = await findRun(store, start)
    .then((id) => new Kernel({ store }).getRun(id))
    .finally(() => store.close());
  if (!saved) throw new Error(`Run ${start} was deleted.`);
  const { id, agent, status, question, metadata } = saved;
  if (status === "done") throw new Error(`Run ${id} is done. \`gerbil runs show ${id}\` shows it.`);
  if (given.question !== undefined && given.question !== question?.id)
    throw new Error(
      `Run ${id} is not waiting for the question ${given.question}. \`gerbil runs\` shows its status.`,
    );
  let answer: unknown = typed === undefined || !question ? typed : answerIn(typed, question);
  if (question && status === "waiting" && answer === undefined) {
    if (question.kind === "approval" && (given.yes || canAsk()))
      answer = given.yes || (await askApproval(terminal, question));
    else answer = await askInput(terminal, question);
    if (answer === undefined) throw new Error(`The run needs an answer to: ${shownQuestion(question)}`);
  }
  const { flags: lasting, partialUrl } = readMetadata(metadata);
  if (partialUrl && given.baseUrl === undefined)
    terminal.warn(
      `The credentials and parameters of this run's URL were not saved, so it goes on with ${lasting?.baseUrl}. ` +
        "If the server needs them, give --base-url again.",
    );
  const flags = { ...lasting, ...given };
  return withAgent(terminal, agent, flags, (kernel, options) =>
    kernel.resume(id, { ...options, answer, questionId: question?.id }),
  );
}

async function withAgent(
  terminal: Terminal,
  name: string,
  flags: RunFlags,
  work: (kernel: Kernel, options: RunSettings, load: () => Promise<Engine>) => Promise<AgentRun>,
): Promise<number> {
  const project = await openProject(
    flags,
    forAgent(name, flags, ({ model }) => flags.model ?? model ?? unnamedModel),
  );
  for (const { message } of project.errors) terminal.warn(message);
  const examples = projectExamples(flags, project.tools, (message) => terminal.warn(message));
  const engines = new Map<string, Promise<Engine>>();
  const load = (model: string): Promise<Engine> => {
    const loading =
      engines.get(model) ?? loadEngine(terminal, { ...flags, model: model || undefined }, { examples });
    engines.set(model, loading);
    return loading;
  };
  const { model, output } = project.agents.find((agent) => agent.name === name) ?? {};
  const streams = !flags.json && output === undefined;
  const options: RunSettings = {
    ...settingsIn(flags),
    ...watchRun(terminal, streams, flags.explain),
    ...((flags.yes || canAsk()) && { approve: (call) => flags.yes || askApproval(terminal, call) }),
    ...(canAsk() && { ask: (question) => askInput(terminal, question) }),
  };
  try {
    const kernel = project.kernel({ load });
    // This throws if there is no such agent, before any model is fetched.
    kernel.tools(name);
    return report(
      terminal,
      await work(kernel, options, () => load(model as string)),
      flags.json === true,
      streams,
    );
  } finally {
    await Promise.allSettled([
      project.close(),
      ...[...engines.values()].map(async (engine) => (await engine).dispose()),
    ]);
  }
}

function report(
  terminal: Terminal,
  { metadata, input: _prompt, ...run }: AgentRun,
  json: boolean,
  streamed: boolean,
): number {
  const text = run.status === "done" ? resultText(run.output) : "";
  if (json) terminal.json({ text, ...run });
  else if (text && !streamed) terminal.result(`${text}\n`);
  if (run.question && !hasSqlite())
    throw new Error(
      `The run cannot wait, since it is not saved, and there is nobody to ask: ${shownQuestion(run.question)}`,
    );
  const again = `gerbil resume ${run.id}`;
  const url = readMetadata(metadata).partialUrl ? " --base-url <url>" : "";
  if (run.question) {
    terminal.trace(`Waiting for an answer: ${shownQuestion(run.question)}`, "yellow");
    terminal.trace(`To go on: ${again} ${run.question.kind === "approval" ? "yes|no" : "<answer>"}${url}`);
  }
  if (run.status !== "failed") return 0;
  terminal.fail(run.error);
  if (hasSqlite()) terminal.trace(`To try again: ${again}${url}`);
  return 1;
}

import { loadEngine } from "../engine/load-engine.ts";
import { type OpenProject, openProject } from "../project/open-project.ts";
import { projectExamples } from "../project/project-examples.ts";
import { type RunFlags, settingsIn } from "../project/run-flags.ts";
import { askApproval, askInput } from "../terminal/questions.ts";
import { readPrompt } from "../terminal/read-prompt.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { watchRun } from "../terminal/watch-run.ts";

/** A run with all of the project's tools. It is not saved. */
export async function run(terminal: Terminal, typed: string, flags: RunFlags): Promise<number> {
  const project = await openProject(flags, () => ({ tools: [] }));
  return answer(terminal, project, typed, flags).finally(project.close);
}

async function answer(
  terminal: Terminal,
  project: OpenProject,
  typed: string,
  flags: RunFlags,
): Promise<number> {
  for (const { message } of project.errors) terminal.warn(message);
  const offered = project.tools.filter(({ name }) => project.offered.includes(name));
  const examples = projectExamples(flags, offered, (message) => terminal.warn(message));
  // Without a prompt there may be nothing to do, and then no model should be fetched.
  const loading = typed ? loadEngine(terminal, flags, { examples }) : undefined;
  const prompt = await readPrompt(terminal, typed, loading);
  const engine = await (loading ?? loadEngine(terminal, flags, { examples }));
  // This gives the engine the tools, by name.
  project.kernel({ engine });
  const tools = project.offered;
  const taught =
    examples.length > 0 ? `, ${examples.length} saved example${examples.length === 1 ? "" : "s"}` : "";
  try {
    terminal.trace(
      `${engine.info.model} on ${engine.info.device}, ${tools.length} tool${tools.length === 1 ? "" : "s"}${taught}`,
      "dim",
    );
    const { text, steps, actions, withheld, usage, finishReason, decidedBy, fallbackError } =
      await engine.generateWithTools(prompt, {
        ...settingsIn(flags),
        ...watchRun(terminal, !flags.json, flags.explain),
        tools,
        admin: flags.admin,
        approve: (call) => flags.yes === true || askApproval(terminal, call),
        ask: (question) => askInput(terminal, question),
      });
    if (flags.json)
      terminal.json({ text, steps, actions, withheld, usage, finishReason, decidedBy, fallbackError });
    if (fallbackError) terminal.warn(`The fallback failed: ${fallbackError}`);
    if (finishReason === "length")
      terminal.warn("The answer was cut short: it ran out of tokens or repeated itself.");
    if (finishReason === "max_steps")
      terminal.warn("The model used up its steps. --max-steps gives it more.");
    return 0;
  } finally {
    await engine.dispose();
  }
}

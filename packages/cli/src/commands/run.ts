import type { AgentEvent, AgentStep } from "@gerbil/core";
import { LlamaEngine, type LlamaOptions, loadProject } from "@gerbil/node";
import { askApproval } from "../terminal/approval.ts";
import { brief } from "../terminal/brief.ts";
import { readPipedInput } from "../terminal/piped-input.ts";
import { progressReporter } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";

interface RunFlags extends Pick<LlamaOptions, "model" | "device" | "contextSize" | "format"> {
  dir?: string;
  json?: boolean;
  system?: string;
  maxSteps?: number;
  maxTokens?: number;
  temperature?: number;
  thinking?: boolean;
  toolSearch?: "words" | "embeddings";
  with?: string[];
  allowHost?: string[];
  admin?: boolean;
  yes?: boolean;
}

export async function run(terminal: Terminal, words: string[], flags: RunFlags): Promise<void> {
  const { dir, json, model, device, contextSize, format, with: named, allowHost, yes, ...options } = flags;
  const typed = words.join(" ").trim();
  const builtins = named
    ? (await import("../builtins.ts")).chosenBuiltins(named, {
        root: dir,
        allowHosts: allowHost,
        admin: flags.admin,
      })
    : [];
  const { tools: own, errors } = await loadProject(dir);
  const tools = [...own, ...builtins];
  for (const { message } of errors) terminal.warn(message);
  const load = (): Promise<LlamaEngine> =>
    LlamaEngine.create({ model, device, contextSize, format, onProgress: progressReporter(terminal) });

  // Without a prompt there may be nothing to do, and then no model should be fetched.
  const loading = typed ? load() : undefined;
  const piped = await readPipedInput({
    needed: !typed,
    meanwhile: Promise.allSettled([loading]),
    onCut: (seconds) =>
      terminal.warn(`The piped input was silent for ${seconds} s, so the rest is not awaited.`),
  });
  const prompt = [typed, piped].filter(Boolean).join("\n\n");
  if (!prompt) throw new Error(`There is no prompt. Try: gerbil run "What's the weather in Paris?"`);

  const engine = await (loading ?? load());
  try {
    terminal.trace(
      `${engine.info.model} on ${engine.info.device}, ${tools.length} tool${tools.length === 1 ? "" : "s"}`,
      "dim",
    );
    const { text, steps, usage, finishReason } = await engine.generateWithTools(prompt, {
      ...options,
      tools,
      approve: (call) => yes === true || askApproval(terminal, call),
      onStep: (step) => showStep(terminal, step),
      onEvent: (event) => showEvent(terminal, event, json === true),
    });
    if (json) terminal.json({ text, steps, usage, finishReason });
    if (finishReason === "length")
      terminal.warn("The answer was cut short: it ran out of tokens or repeated itself.");
    if (finishReason === "max_steps")
      terminal.warn("The model used up its steps. --max-steps gives it more.");
  } finally {
    await engine.dispose();
  }
}

function showStep(terminal: Terminal, step: AgentStep): void {
  if (step.kind === "tool_call") terminal.trace(`→ ${step.tool} ${brief(JSON.stringify(step.args))}`, "cyan");
  else if (step.kind === "tool_result")
    terminal.trace(`← ${brief(step.result)}`, step.isError ? "red" : "green");
}

function showEvent(terminal: Terminal, event: AgentEvent, json: boolean): void {
  if (event.type === "reasoning") terminal.aside(event.text);
  else if (event.type === "text" && !json) terminal.result(event.text);
}

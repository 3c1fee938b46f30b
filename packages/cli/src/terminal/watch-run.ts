import type { AgentStep, LoopOptions, WithheldCall } from "@gerbil/core";
import { brief } from "./brief.ts";
import { decisionLines } from "./decision-lines.ts";
import type { Terminal } from "./terminal.ts";

/** Traces a run's calls and reasoning, and with `streams` writes its text as the result. */
export function watchRun(
  terminal: Terminal,
  streams: boolean,
  explains = false,
): Required<Pick<LoopOptions, "onStep" | "onEvent">> {
  return {
    onStep: (step) => showStep(terminal, step),
    onEvent(event) {
      if (event.type === "reasoning") terminal.aside(event.text);
      else if (event.type === "decision" && explains)
        for (const line of decisionLines(event)) terminal.trace(line, "dim");
      else if (event.type === "withheld") terminal.trace(withheldLine(event), "yellow");
      else if (event.type === "text" && streams) terminal.result(event.text);
    },
  };
}

export function withheldLine({ name, args, reason, missing, fallbackError }: WithheldCall): string {
  const unsure = `it waits for a yes${fallbackError ? `, and the fallback failed: ${brief(fallbackError)}` : ""}`;
  const why = missing
    ? `no value for ${missing.join(", ")}`
    : reason === "low_confidence"
      ? unsure
      : "not requested";
  return `✗ ${name} ${brief(JSON.stringify(args))} withheld: ${why}`;
}

function showStep(terminal: Terminal, step: AgentStep): void {
  if (step.kind === "tool_call") terminal.trace(`→ ${step.tool} ${brief(JSON.stringify(step.args))}`, "cyan");
  else if (step.kind === "tool_result")
    terminal.trace(`← ${brief(step.result)}`, step.isError ? "red" : "green");
}

import type { FormatName } from "../formats/format.ts";
import { formatNamed } from "../formats/formats.ts";
import type { WrittenCall } from "../model/take-turn.ts";
import { sortCalls } from "../tools/check-call.ts";
import { normaliseTools } from "../tools/normalise.ts";
import type { ToolInput, ToolSettings } from "../tools/tool.ts";
import { ReplyReader } from "./reply-reader.ts";
import { thinkClose, thinkOpen } from "./thinking.ts";

/** A model's output, taken apart. */
export interface ParsedOutput {
  /** The answer, without thinking and call syntax. */
  text: string;
  /** Calls with coerced and validated arguments. */
  calls: { name: string; args: unknown }[];
  /** One for each call that must not run. */
  errors: { message: string }[];
}

/** Finds the calls in a model's raw output. */
export function parseToolCalls(
  output: string,
  { format, tools: inputs }: { format: FormatName; tools: readonly (ToolInput | ToolSettings)[] },
): ParsedOutput {
  const tools = normaliseTools(inputs, { runnable: false });
  const reader = new ReplyReader(formatNamed(format).syntax, {
    tools: tools.map(({ spec }) => spec),
    stop: [],
  });
  // Some templates open the thinking in the prompt, so that the output only closes it.
  const unopened = output.includes(`\n${thinkClose}\n`) && !output.includes(thinkOpen);
  let text = "";
  const written: Omit<WrittenCall, "id">[] = [];
  for (const event of [...reader.push(unopened ? thinkOpen + output : output), ...reader.finish(false)]) {
    if (event.type === "text") text += event.text;
    else if (event.type === "call") written.push({ name: event.name, args: event.args });
    else if (event.type === "malformed-call")
      written.push({ name: event.name ?? "", args: {}, problem: event.problem });
  }
  return { text, ...sortCalls(written, tools) };
}

import type { Format, FormatName } from "../formats/format.ts";
import { resolveFormat } from "../formats/formats.ts";
import type { OutputEvent } from "../model/model.ts";
import type { WrittenCall } from "../model/turn.ts";
import { ReplyReader } from "../parsing/reply-reader.ts";
import { thinkingStyles } from "../parsing/thinking.ts";
import { sortCalls } from "../tools/check-call.ts";
import { normaliseTools } from "../tools/normalise.ts";
import type { ToolSettings } from "../tools/settings.ts";
import type { ToolInput } from "./tool.ts";

/** The result of `parseToolCalls`. */
export interface ParsedOutput {
  /** The answer, without reasoning or call syntax. */
  text: string;
  /** The valid calls, with their arguments coerced and validated. */
  calls: { name: string; args: unknown }[];
  /** An error for each invalid call. */
  errors: { message: string }[];
}

/** Parses a model's raw output in the given format, and validates the tool calls in it against `tools`. */
export function parseToolCalls(
  output: string,
  { format, tools: inputs }: { format: FormatName | Format; tools: readonly (ToolInput | ToolSettings)[] },
): ParsedOutput {
  const tools = normaliseTools(inputs, { runnable: false });
  const { syntax } = resolveFormat(format);
  const read = (reply: string): { events: OutputEvent[]; marker?: string } => {
    const reader = new ReplyReader(syntax, { tools: tools.map(({ spec }) => spec), stop: [] });
    return { events: [...reader.push(reply), ...reader.finish(false)], marker: reader.firstThinkingMarker };
  };
  const plain = read(output);
  // Some templates open the thinking in the prompt, so that the output only closes it.
  const unopened = thinkingStyles.find(({ close }) => close === plain.marker);
  let text = "";
  const written: Omit<WrittenCall, "id">[] = [];
  for (const event of (unopened ? read(unopened.open + output) : plain).events) {
    if (event.type === "text") text += event.text;
    else if (event.type === "call") written.push({ name: event.name, args: event.args });
    else if (event.type === "malformed-call")
      written.push({ name: event.name ?? "", args: {}, problem: event.problem });
  }
  const { calls, errors } = sortCalls(written, tools);
  return { text, calls, errors: errors.map(({ message }) => ({ message })) };
}

import type { Engine, GenerateOptions, GenerateResult } from "@gerbil/core";
import { toSchema } from "@gerbil/core/internal";
import { readArguments } from "../wire/shapes.ts";
import { HttpError } from "./http-error.ts";
import type { ChatRequest } from "./read-chat.ts";

/** One turn, whose calls and JSON are valid unless its finish reason says that it was cut off. */
export async function complete(
  engine: Engine,
  { messages, options, parallel }: ChatRequest,
  hooks: Pick<GenerateOptions, "signal" | "onEvent">,
): Promise<GenerateResult> {
  const generate = async (more?: GenerateOptions): Promise<GenerateResult> => {
    const result = await engine.generate(messages, { ...options, ...hooks, ...more });
    if (result.errors.length > 0 && result.finishReason !== "length") {
      const problems = result.errors.map(({ message }) => message).join(" ");
      throw new HttpError(422, "invalid_tool_call", `The model wrote an invalid call. ${problems}`);
    }
    return parallel ? result : { ...result, toolCalls: result.toolCalls.slice(0, 1) };
  };
  const { schema, tools = [], toolChoice = "auto" } = options;
  if (schema === undefined) return generate();

  const expected = toSchema(schema);
  let spent = 0;
  // A schema's grammar leaves no room for a call, so the model first gets a turn in which to make one.
  if (tools.length > 0 && toolChoice !== "none") {
    const first = await generate({ schema: undefined, onEvent: undefined });
    if (first.toolCalls.length + first.errors.length > 0 || toolChoice !== "auto")
      return { ...first, text: "", reasoning: "" };
    spent = first.usage.outputTokens;
  }
  const result = await generate();
  if (result.finishReason !== "length") {
    const value = result.text.trim() ? readArguments(result.text) : undefined;
    const checked = value === undefined ? { problem: "it is not JSON" } : expected.check(value);
    if (!("value" in checked))
      throw new HttpError(
        422,
        "invalid_output",
        `The answer does not fit response_format: ${checked.problem}.`,
      );
  }
  return { ...result, usage: { ...result.usage, outputTokens: result.usage.outputTokens + spent } };
}

import type { Engine, GenerateOptions, GenerateResult } from "@gerbil/core";
import { toSchema } from "@gerbil/core/internal";
import { callOrAnswer, triesCall } from "../call-or-answer.ts";
import { readArguments } from "../wire/shapes.ts";
import { HttpError } from "./http-error.ts";
import type { ChatRequest } from "./read-chat.ts";

/** One turn, whose calls and JSON are valid unless its finish reason says that it was cut off. */
export async function complete(
  engine: Engine,
  { messages, options }: ChatRequest,
  hooks: Pick<GenerateOptions, "signal" | "onEvent">,
): Promise<GenerateResult> {
  const { schema, toolChoice = "auto" } = options;
  const expected = schema && toSchema(schema);
  const result = await callOrAnswer(engine, messages, { ...options, ...hooks }, (free) =>
    // Clients parse all content as the response_format, so none goes with a call.
    triesCall(free) || toolChoice !== "auto" ? { ...free, text: "", reasoning: "" } : undefined,
  );
  if (result.errors.length > 0 && result.finishReason !== "length") {
    const problems = result.errors.map(({ message }) => message).join(" ");
    throw new HttpError(422, "invalid_tool_call", `The model wrote an invalid call. ${problems}`);
  }
  if (expected && result.finishReason === "stop") {
    const value = result.text.trim() ? readArguments(result.text) : undefined;
    const checked = value === undefined ? { problem: "it is not JSON" } : expected.check(value);
    if (!("value" in checked))
      throw new HttpError(
        422,
        "invalid_output",
        `The answer does not fit the requested format: ${checked.problem}.`,
      );
  }
  return result;
}

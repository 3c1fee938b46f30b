import { createEngine } from "../src/index.ts";
import { scriptedModel } from "../src/testing/index.ts";

export const call = (name, args = {}) =>
  `<tool_call>\n${JSON.stringify({ name, arguments: args })}\n</tool_call>`;

export const weather = {
  name: "get_weather",
  description: "Get the weather",
  parameters: { type: "object", properties: { city: { type: "string" } }, required: ["city"] },
  execute: ({ city }) => ({ city, sky: "clear" }),
};

/** Runs the loop on a script, and also returns the results and what the model was asked. */
export async function play(replies, { contextSize, ...options }) {
  const model = scriptedModel(replies, { contextSize });
  const run = await createEngine(model).generateWithTools("Go", options);
  return {
    ...run,
    requests: model.requests,
    results: run.steps.filter(({ kind }) => kind === "tool_result"),
  };
}

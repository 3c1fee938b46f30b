import { setImmediate } from "node:timers/promises";
import { createEngine } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";

export const call = (name, args = {}) =>
  `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`;

/** An engine that gives these replies, and the requests that it got. */
export function scripted(...replies) {
  const model = scriptedModel(replies);
  return { engine: createEngine(model), requests: model.requests };
}

/** An engine that writes until it is stopped, and each turn's signal. */
export function endlessEngine() {
  const signals = [];
  async function* turn(_, signal) {
    signals.push(signal);
    for (;;) yield { type: "text", text: await setImmediate("on ") };
  }
  return { engine: createEngine({ ...scriptedModel([]), turn }), signals };
}

/** What the model read of a run's results. */
export async function resultsOf(tools, calls, options) {
  const { steps } = await scripted(calls.join(""), "Done").engine.generateWithTools("Go", {
    tools,
    ...options,
  });
  return steps.flatMap(({ result }) => result ?? []);
}

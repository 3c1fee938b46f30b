// Stands in for @gerbil/gpu in a page whose model is scripted. The test supplies `nextTurn`.
import { createEngine } from "../../packages/core/dist/index.js";
import { scriptedModel } from "../../packages/core/dist/testing.js";

export { IndexedDbStore, isInBrowserCache, removeFromBrowserCache } from "../../packages/gpu/dist/index.js";

/** A turn is its text, or `{ text, withheld, hangs }`. One that hangs ends only when it is stopped. */
async function* turn(request, signal) {
  const next = await globalThis.nextTurn();
  const { text = next, withheld = [], hangs } = next;
  if (request.trace) yield { type: "prompt", prompt: `Asked: ${request.messages.at(-1).content}` };
  for (const call of withheld) yield { type: "withheld", reason: "not_requested", ...call };
  if (hangs) {
    yield { type: "text", text };
    await new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  }
  yield* scriptedModel([text]).turn(request);
}

export const WebGPUEngine = { create: async () => createEngine({ ...scriptedModel([]), turn }) };

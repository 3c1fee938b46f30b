import { expect, it } from "vitest";
import { LocalModel } from "../../../core/src/local/local-model.ts";
import { realTemplate } from "../../test/real-templates.ts";
import { tinyModel } from "../../test/tiny-model.ts";
import { tinyRuntime } from "../../test/tiny-runtime.ts";

it("counts each of two turns' own tokens as read or as written, and only for a trace", async () => {
  const path = await tinyModel({ template: realTemplate("Qwen-Qwen3-0.6B") });
  const loaded = await tinyRuntime(undefined, { path, sequences: 2 });
  const model = new LocalModel({ ...loaded, model: "tiny", device: "cpu", speculation: false });
  const turn = async (changes) => {
    const request = { tools: [], toolChoice: "auto", thinking: false, stop: [], sampling: { maxTokens: 6 } };
    const events = await Array.fromAsync(model.turn({ ...request, ...changes }));
    return { speed: events.find(({ type }) => type === "speed"), usage: events.at(-1).usage };
  };
  const traced = (content) => turn({ messages: [{ role: "user", content }], trace: true });
  for (const { speed, usage } of await Promise.all(["Hello there", "And something else"].map(traced))) {
    // The first token comes of reading the prompt.
    expect([speed.reading.tokens, speed.writing.tokens]).toEqual([
      usage.inputTokens - usage.cachedTokens,
      usage.outputTokens - 1,
    ]);
  }
  expect((await turn({ messages: [{ role: "user", content: "Hi" }] })).speed).toBeUndefined();
});

import { expect, it } from "vitest";
import { Meter } from "./meter.ts";

const usage = (outputTokens) => ({
  type: "usage",
  usage: { inputTokens: 100, cachedTokens: 0, outputTokens },
});
const text = { type: "text", text: "a" };

it("counts a whole reply over the model's time, without that of tools and the person", () => {
  const meter = new Meter();
  meter.startReply(1000);
  meter.hear(usage(17), 1700);
  meter.hear({ type: "approval", callId: "a" }, 9000);
  meter.hear({ type: "call_end", callId: "a" }, 20_000);
  // Forced tokens arrive at once.
  for (let piece = 0; piece < 20; piece++) meter.hear(text, 20_499);
  meter.hear(usage(20), 20_500);
  expect([meter.reading, meter.contextTokens]).toEqual(["37 tokens in 1.2 s, 31 tok/s", 120]);
});

it("estimates a reply that is under way or was stopped, and forgets the one before", () => {
  const meter = new Meter();
  meter.startReply(0);
  meter.hear(usage(50), 100);
  meter.startReply(5000);
  expect(meter.reading).toBe("– tok/s");
  for (const now of [5500, 6000, 7000]) meter.hear(text, now);
  expect(meter.reading).toBe("~3 tokens in 2.0 s, 1.5 tok/s");
});

import type { Meter } from "./chat/meter.ts";
import type { ModelSlot } from "./model-slot.ts";
import type { Line } from "./page.ts";

/** The model in use with the figures of its last reply, or what is being loaded. */
export function statusLine({ engine, progress, fetching, problem }: ModelSlot, meter: Meter): Line {
  const busy = progress ?? fetching;
  if (busy) return { text: busy, colour: "yellow" };
  if (!engine) return { text: `No model. ${problem ?? "Choose one in view 4."}`, colour: "red" };
  const { model, device, contextSize } = engine.info;
  // A path's end says the most, and the figures must still fit.
  const name = model.length > 32 ? `…${model.slice(-31)}` : model;
  // A remote engine's device is its URL.
  const place = (URL.canParse(device) && new URL(device).host) || device;
  return {
    text: `${name} · ${place} · ${meter.reading} · context ${meter.contextTokens}/${contextSize}`,
    colour: "dim",
  };
}

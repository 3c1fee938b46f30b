import { GerbilError } from "../errors.ts";
import type { WithheldCall } from "../model/message.ts";
import type { Model, ModelRequest } from "../model/model.ts";
import { handoverIn, type LiveEvent, type Turn, type WrittenCall } from "../model/turn.ts";
import { newId } from "../new-id.ts";

/** Runs one turn to its end, passing its text on as it comes. */
export async function takeTurn(
  model: Model,
  request: ModelRequest,
  signal?: AbortSignal,
  onEvent?: (event: LiveEvent) => void,
): Promise<Turn> {
  signal?.throwIfAborted();
  const said = { text: "", reasoning: "" };
  const calls: WrittenCall[] = [];
  const withheld: WithheldCall[] = [];
  let finish: Pick<Turn, "reason" | "usage" | "raw" | "stopSequence"> | undefined;
  let providerData: object | undefined;
  for await (const event of model.turn(request, signal)) {
    signal?.throwIfAborted();
    if (event.type === "finish")
      finish = {
        reason: event.reason,
        usage: event.usage,
        raw: event.raw,
        stopSequence: event.stopSequence,
        ...handoverIn(event),
      };
    else if (event.type === "provider-data") providerData = event.data;
    else if (event.type === "call") {
      const { name, args, confidence, sources } = event;
      calls.push({
        id: newId("call"),
        name,
        args,
        ...(confidence !== undefined && { confidence }),
        ...(sources && { sources }),
      });
    } else if (event.type === "withheld") {
      const { type: _type, ...call } = event;
      withheld.push(call);
    } else if (event.type === "malformed-call") {
      calls.push({ id: newId("call"), name: event.name ?? "unknown", args: {}, problem: event.problem });
    } else {
      if ("text" in event) said[event.type] += event.text;
      onEvent?.(event);
    }
  }
  if (!finish) throw new GerbilError("runtime_failed", "The model's turn ended without a finish event.");
  return {
    ...said,
    calls,
    ...(withheld.length > 0 && { withheld }),
    ...(providerData && { providerData }),
    ...finish,
  };
}

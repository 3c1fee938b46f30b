import { GerbilError } from "../errors.ts";
import type { Call } from "../model/message.ts";
import type { ModelEvent } from "../model/model.ts";

type EventOf<Type extends ModelEvent["type"]> = Extract<ModelEvent, { type: Type }>;

/** A model's turn that has ended, and whose calls have not been passed on. */
export interface Proposal {
  calls: Call[];
  malformed: EventOf<"malformed-call">[];
  text: string;
  /** The text and the reasoning that have not been passed on either. */
  held: ModelEvent[];
  providerData?: object;
  finish: EventOf<"finish">;
}

/** Reads a turn to its end. With `streams`, its text is passed on as it comes. */
export async function* readProposal(
  events: AsyncIterable<ModelEvent>,
  streams: boolean,
): AsyncGenerator<ModelEvent, Proposal> {
  const proposal: Omit<Proposal, "finish"> = { calls: [], malformed: [], text: "", held: [] };
  let finish: Proposal["finish"] | undefined;
  for await (const event of events) {
    if (event.type === "text") proposal.text += event.text;
    if (event.type === "finish") finish = event;
    else if (event.type === "malformed-call") proposal.malformed.push(event);
    else if (event.type === "provider-data") proposal.providerData = event.data;
    else if (event.type === "call") {
      const { type: _type, ...call } = event;
      proposal.calls.push(call);
    } else if (!streams && "text" in event) proposal.held.push(event);
    else if (event.type !== "decision") yield event;
  }
  if (!finish) throw new GerbilError("runtime_failed", "The model's turn ended without a finish event.");
  return { ...proposal, finish };
}

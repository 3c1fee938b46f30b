import { GerbilError } from "../../errors.ts";
import type { Model, ModelEvent, ModelRequest } from "../../model/model.ts";
import { withOneSystem } from "../../model/system-messages.ts";
import type { LiveEvent, Proposal } from "../../model/turn.ts";
import { withoutNote } from "../../model/turn-note.ts";

/** A model's turns, with the checks and the examples that a request asks for, if the model cannot see to those itself. */
export function withChecks(model: Model): Model["turn"] {
  if (model.handlesChecks) return (request, signal) => model.turn(request, signal);
  async function* taught(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    const { withExamplesInPrompt } = await import("../../examples/in-prompt.ts");
    yield* model.turn(withoutChecks(withExamplesInPrompt(request)), signal);
  }
  const unchecked: Model["turn"] = (request, signal) =>
    request.exampleMatches ? taught(request, signal) : model.turn(withoutChecks(request), signal);
  async function* checked(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    const { CheckedTurn } = await import("../../checks/checked-turn.ts");
    const { withToday } = await import("../../checks/today.ts");
    // The checks read all system text as one message. The model reads each in its place.
    const joined = withOneSystem(request);
    const propose = (each: ModelRequest): AsyncGenerator<LiveEvent, Proposal> =>
      proposalOf(
        unchecked(
          withToday(each.messages === joined.messages ? { ...each, messages: request.messages } : each),
          signal,
        ),
      );
    yield* new CheckedTurn(joined, { model: model.info.model, propose });
  }
  return (request, signal) =>
    (request.checks && request.tools.length > 0 ? checked : unchecked)(request, signal);
}

export function withoutChecks(request: ModelRequest): ModelRequest {
  const {
    checks: _checks,
    now: _now,
    sideEffects: _sideEffects,
    exampleMatches: _matches,
    ...plain
  } = request;
  const messages = plain.messages.map((message) =>
    message.role === "assistant" && message.providerData
      ? { ...message, providerData: withoutNote(message.providerData) }
      : message,
  );
  return { ...plain, messages };
}

async function* proposalOf(events: AsyncIterable<ModelEvent>): AsyncGenerator<LiveEvent, Proposal> {
  const candidates: Proposal["candidates"] = [];
  for await (const event of events) {
    if (event.type === "finish") return { ...event, candidates };
    if (event.type === "call" || event.type === "malformed-call") candidates.push(event);
    // The checks pass on every event that they do not read, `provider-data` too.
    else if (event.type !== "withheld" && event.type !== "decision") yield event as LiveEvent;
  }
  throw new GerbilError("runtime_failed", "The model's turn ended without a finish event.");
}

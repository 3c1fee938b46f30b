import { isRecord } from "../schema/json-schema.ts";
import type { Message } from "./message.ts";
import type { ModelEvent } from "./model.ts";

/**
 * What a turn that makes calls leaves for the next one. It travels in the `providerData` of that turn's message, so
 * no other conversation can reach it.
 */
export interface TurnNote {
  /** The tool whose call waits for this turn's look-up. */
  lookUpFor?: string;
  /** The question about a call that was withheld beside this turn's calls. */
  question?: string;
  /** The model that handed the turn to its fallback. */
  handedOverBy?: string;
}

const noteIn = (data: unknown): TurnNote | undefined =>
  isRecord(data) && isRecord(data.gerbil) ? data.gerbil : undefined;

export function noteEvent(note: TurnNote): ModelEvent {
  return { type: "provider-data", data: { gerbil: note } };
}

/** A turn's data after one more `provider-data` event. A note is added to it, and a backend's data replaces it. */
export function nextProviderData(before: object | undefined, data: object): object {
  return noteIn(data) ? { ...before, gerbil: { ...noteIn(before), ...noteIn(data) } } : data;
}

/** The data as the backend gave it. */
export function withoutNote(data: object | undefined): object | undefined {
  if (!noteIn(data)) return data;
  const { gerbil: _note, ...own } = data as Record<string, unknown>;
  return Object.keys(own).length > 0 ? own : undefined;
}

/** The note of the last turn, unless the user has spoken since. */
export function lastNote(messages: readonly Message[]): TurnNote {
  const last = messages.findLast(({ role }) => role === "user" || role === "assistant");
  return (last?.role === "assistant" && noteIn(last.providerData)) || {};
}

import type { ToolCall } from "@gerbil/core";
import { LruCache, sortedJson, withoutUndefined } from "@gerbil/core/internal";

type Rating = Pick<ToolCall, "confidence" | "sources">;

/** A framework gives a tool nothing of its call but the id and the arguments. Ids are random, so none finds another's. */
const recent = new LruCache<string, { args: string; rating: Rating }>(256);

/** Keeps the confidence and sources of calls that a framework is about to run. */
export function rememberRatings(calls: readonly ToolCall[]): void {
  for (const { id, args, confidence, sources } of calls)
    if ((confidence ?? sources) !== undefined)
      recent.set(id, { args: sortedJson(args), rating: withoutUndefined({ confidence, sources }) });
}

/** They say nothing of a call whose arguments were changed since. */
export function ratingOf(callId: string, args: unknown): Rating {
  const known = recent.get(callId);
  return known?.args === sortedJson(args) ? structuredClone(known.rating) : {};
}

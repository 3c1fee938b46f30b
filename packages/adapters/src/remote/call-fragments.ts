import type { ModelEvent } from "@gerbil/core";
import { isRecord, readWholeLiteral } from "@gerbil/core/internal";
import { readArguments } from "../wire/shapes.ts";
import { type ProviderCall, signaturesIn } from "./provider-data.ts";

export interface Fragment {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown };
}

interface Joined extends Pick<Fragment, "index" | "id"> {
  name: string;
  text: string;
  /** Its pieces as they came. If those make JSON, nothing was restated. */
  appended: string;
  fields: ProviderCall["fields"];
  /** Only the last call's name, said again, began it. Unless other arguments follow, it is not a call. */
  echo: boolean;
}

const compact = (text: string): string => text.replace(/\s/g, "");
const isComplete = ({ text }: Pick<Joined, "text">): boolean =>
  text.trimEnd().endsWith("}") && readArguments(text) !== undefined;

/** Most servers append to the arguments. Some send all of them again, each time or at the end, and some open with `{}`. */
function extended(text: string, piece: string): string {
  if (!/^\s*\{/.test(piece)) return text + piece;
  const [before, after] = [compact(text), compact(piece)];
  if (before === "null" || after.startsWith(before) || holdsAll(piece, text)) return piece;
  return holdsAll(text, piece) ? text : text + piece;
}

/** Whether both are whole objects, and the first has every argument of the second. */
function holdsAll(whole: string, part: string): boolean {
  const [more, fewer] = [whole, part].map((text) =>
    text.trimEnd().endsWith("}") ? readArguments(text) : undefined,
  );
  return (
    isRecord(more) &&
    isRecord(fewer) &&
    Object.entries(fewer).every(([key, value]) => JSON.stringify(more[key]) === JSON.stringify(value))
  );
}

/** The arguments of two calls with one id and name, if they are one call. Some servers give all their calls one id. */
function asOneCall(first: Joined, second: Joined): string | undefined {
  const [before, after] = [compact(first.text), compact(second.text)];
  if (isComplete(first) && isComplete(second)) {
    if (before === "{}" || after === "{}") return before === "{}" ? second.text : first.text;
    return holdsAll(first.text, second.text) && holdsAll(second.text, first.text) ? first.text : undefined;
  }
  if (before.startsWith(after)) return first.text;
  if (isComplete(first)) return undefined;
  const text = extended(first.text, second.text);
  return after.startsWith("{") && text !== second.text && !isComplete({ text }) ? undefined : text;
}

/** Joins the calls that a server has sent under several indexes. */
function withoutRepeats(calls: readonly Joined[]): Joined[] {
  const kept: Joined[] = [];
  for (const call of calls) {
    const isRepeat = kept.some((earlier) => {
      const text =
        call.id && earlier.id === call.id && earlier.name === call.name
          ? asOneCall(earlier, call)
          : undefined;
      if (text !== undefined)
        Object.assign(earlier, { text, appended: text, fields: { ...call.fields, ...earlier.fields } });
      return text !== undefined;
    });
    if (!isRepeat) kept.push(call);
  }
  return kept;
}

/** Joins the pieces of streamed calls. Servers leave out ids or indexes, repeat names, or give every call index 0. */
export class CallFragments {
  readonly #calls: Joined[] = [];
  readonly #isTool: (name: string) => boolean;

  constructor(isTool: (name: string) => boolean) {
    this.#isTool = isTool;
  }

  add(fragment: Fragment): void {
    const { index, id, function: piece } = fragment;
    const name = piece?.name ?? "";
    const written = piece?.arguments ?? "";
    const text = typeof written === "string" ? written : JSON.stringify(written);
    const placed = this.#calls.filter((call) => typeof index !== "number" || call.index === index);
    let call =
      placed.findLast((each) => id && each.id === id) ??
      placed.at(-1) ??
      (name ? undefined : this.#unfinished(id));
    const byId = Boolean(id && call?.id);
    const isAnother = (last: Joined): boolean => {
      const opens = /^\s*\{/.test(text);
      if (byId && id !== last.id)
        return name !== last.name || !last.text || !text || opens || isComplete(last);
      // A name may come in pieces too.
      if (name !== last.name) return isComplete(last) || [name, last.name].every(this.#isTool);
      return isComplete(last) && (!byId || (opens && extended(last.text, text) === last.text + text));
    };
    if (!call || (name && call.name && isAnother(call))) {
      call = { index, id, name: "", text: "", appended: "", fields: {}, echo: !byId && name === call?.name };
      this.#calls.push(call);
    }
    call.id ||= id;
    call.name = name.startsWith(call.name) ? name : call.name + name;
    call.text = extended(call.text, text);
    call.appended += text;
    Object.assign(call.fields, signaturesIn(fragment));
  }

  /** In a turn that was cut off, the last call never counts: a server may have closed its brackets. */
  finish(
    cutOff: boolean,
    innerName: (name: string) => string,
  ): { made: ModelEvent[]; asSent: ProviderCall[] } {
    const calls = withoutRepeats(this.#calls).filter(({ echo, name, text }, at, all) => {
      if (!name && !text) return false;
      const [before, after] = [all[at - 1], all[at + 1]];
      if (after?.echo && compact(text) === "{}" && compact(after.text).length > 2) return false;
      return !echo || (text && compact(text) !== compact(before?.text ?? ""));
    });
    const made = calls.map((call): ModelEvent => {
      const name = innerName(call.name);
      if (cutOff && call === calls.at(-1))
        return { type: "malformed-call", name, problem: "it was cut off before its end" };
      const read = readArguments(call.appended) ?? readArguments(call.text) ?? readWholeLiteral(call.text);
      if (!name) return { type: "malformed-call", problem: "it names no tool" };
      if (read === undefined)
        return { type: "malformed-call", name, problem: "its arguments are not complete JSON" };
      return { type: "call", name, args: read ?? {} };
    });
    return { made, asSent: calls.map(({ name, id, fields }) => ({ name, ...(id && { id }), fields })) };
  }

  /** The call that a piece without a name belongs to, if its index is new: some servers count anew in the middle of one. */
  #unfinished(id: Fragment["id"]): Joined | undefined {
    const last = this.#calls.at(-1);
    return id
      ? this.#calls.findLast((call) => call.id === id)
      : last?.text && !isComplete(last)
        ? last
        : undefined;
  }
}

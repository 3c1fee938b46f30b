import type { OutputEvent, ToolSpec } from "../model/model.ts";
import type { CallSyntax } from "./call-syntax.ts";
import { bareCallStarts, readBareCalls } from "./json-calls.ts";
import { anyOf, MarkerScanner } from "./marker-scanner.ts";
import { thinkClose, thinkOpen } from "./thinking.ts";

/**
 * Splits a reply, as it streams, into reasoning, answer text and calls. Without a syntax it looks for no calls.
 * From the first call on it only collects, and reads the rest at the end, so its time is linear.
 */
export class ReplyParser {
  readonly #syntax: CallSyntax | undefined;
  readonly #tools: readonly ToolSpec[];
  readonly #thinking = new MarkerScanner([thinkClose]);
  readonly #answer: MarkerScanner;
  #state: "start" | "thinking" | "answer" | "calls" | "bare-calls" = "start";
  /** The undecided start of the reply, the thinking so far, or everything from the first call on. */
  #buffer = "";
  /** The undecided start without its white space. */
  #squeezed = "";

  constructor(syntax: CallSyntax | undefined, tools: readonly ToolSpec[]) {
    this.#syntax = syntax;
    this.#tools = tools;
    this.#answer = new MarkerScanner(syntax ? [...syntax.openers, ...syntax.closers, thinkClose] : []);
  }

  push(piece: string): OutputEvent[] {
    const events: OutputEvent[] = [];
    for (let rest = piece; rest; ) rest = this.#consume(rest, events);
    return events;
  }

  /** `cutShort` says that the model did not end the reply itself. */
  finish(cutShort: boolean): OutputEvent[] {
    switch (this.#state) {
      case "start":
        return [{ type: "text", text: this.#buffer }];
      case "answer":
        return [{ type: "text", text: this.#answer.flush() }];
      case "thinking":
        return [
          { type: "reasoning", text: this.#thinking.flush() },
          ...(cutShort ? [] : this.#callsEndingThinking()),
        ];
      default:
        return this.#readCalls(this.#buffer, this.#state === "bare-calls");
    }
  }

  /** Handles as much as belongs to the present state, and returns the rest. */
  #consume(piece: string, events: OutputEvent[]): string {
    if (this.#state === "start") return this.#decideStart(piece);
    if (this.#state === "thinking") {
      const { text, marker, rest } = this.#thinking.push(piece);
      events.push({ type: "reasoning", text });
      this.#buffer += text;
      if (marker) this.#enter("start");
      return rest;
    }
    if (this.#state === "answer") {
      const { text, marker, rest } = this.#answer.push(piece);
      events.push({ type: "text", text });
      if (!marker || !this.#syntax?.openers.includes(marker)) return rest;
      this.#enter("calls");
      return marker + rest;
    }
    this.#buffer += piece;
    return "";
  }

  #decideStart(piece: string): string {
    this.#buffer += piece;
    this.#squeezed += piece.replace(/\s+/g, "");
    const bare = this.#syntax ? bareCallStarts : [];
    const head = this.#squeezed;
    if ([thinkOpen, ...bare].some((start) => start !== head && start.startsWith(head))) return "";
    const text = this.#buffer.trimStart();
    if (text.startsWith(thinkOpen)) {
      this.#enter("thinking");
      return text.slice(thinkOpen.length);
    }
    this.#enter(bare.some((start) => head.startsWith(start)) ? "bare-calls" : "answer");
    return text;
  }

  #enter(state: "start" | "thinking" | "answer" | "calls" | "bare-calls"): void {
    this.#state = state;
    this.#buffer = "";
    this.#squeezed = "";
  }

  #readCalls(reply: string, startsBare: boolean): OutputEvent[] {
    const syntax = this.#syntax;
    if (!syntax) return [];
    const markers = new RegExp(anyOf([...syntax.openers, ...syntax.closers, thinkClose]), "g");
    const readings = startsBare ? [readBareCalls(reply, 0, this.#tools)] : [];
    let at = readings[0]?.end ?? 0;
    while (at < reply.length) {
      markers.lastIndex = at;
      const found = markers.exec(reply);
      const start = found?.index ?? reply.length;
      readings.push({ events: [{ type: "text", text: reply.slice(at, start) }], end: start });
      if (found && syntax.openers.includes(found[0])) {
        const reading = syntax.read(reply, start, this.#tools);
        readings.push(reading);
        at = reading.end;
      } else at = start + (found?.[0].length ?? 0);
    }
    return readings.flatMap(({ events }) => events);
  }

  /** A model may forget to close its thinking. Calls that end the reply are meant; any before more thought are not. */
  #callsEndingThinking(): OutputEvent[] {
    const events = this.#readCalls(this.#buffer, false).filter(
      (event) => event.type !== "text" || event.text.trim(),
    );
    return events.slice(events.findLastIndex((event) => event.type !== "call") + 1);
  }
}

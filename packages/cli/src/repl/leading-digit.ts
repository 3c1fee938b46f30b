import type { Binding, Key } from "./page.ts";

/** Keys that come closer together than this are being typed, and not chosen from a screen that has just opened. */
const typingGapMs = 600;

/** A digit that opened a view from the empty chat, until the next keys show whether it began a message. */
export class LeadingDigit {
  #typed: string;
  #at: number;
  readonly #undos: (() => unknown)[] = [];

  constructor(digit: string, now: number = performance.now()) {
    [this.#typed, this.#at] = [digit, now];
  }

  /** `binding` is what the key would do in the view that is open. */
  follow(
    key: Key,
    binding: Binding | undefined,
    now: number = performance.now(),
  ): "message" | "view" | "undecided" {
    const isQuick = now - this.#at < typingGapMs;
    this.#at = now;
    if (key.name === "backspace" || (key.name === "enter" && isQuick)) return "message";
    if (key.text === undefined) return "view";
    // Further digits go from view to view at any pace. If they are a number, what follows them tells.
    const isOtherView = /^[2-5]$/.test(key.name);
    if (!binding || (isQuick && !isOtherView)) return "message";
    if (binding.undo) this.#undos.unshift(binding.undo);
    else if (!isOtherView) return "view";
    this.#typed += key.text;
    return "undecided";
  }

  /** Undoes what the keys did in the view, and gives them as text. */
  takeBack(): string {
    for (const undo of this.#undos) undo();
    return this.#typed;
  }
}

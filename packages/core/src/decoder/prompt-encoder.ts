import { LruCache } from "../lru-cache.ts";
import { anyOf } from "../regex-source.ts";
import type { Tokenizer } from "./runtime.ts";

/**
 * A part of a prompt. Its `kind` decides which markers in it become control tokens: all in `template` text,
 * none in `outside` text, and only the format's own in `output`, which the model wrote.
 */
export interface Segment {
  /** `outside` means untrusted: text from the system prompt, the user or a tool. */
  kind: "template" | "outside" | "output";
  /** The text of the segment. */
  text: string;
}

/** A rendered prompt, in segments that keep untrusted text apart from the template's. */
export interface Prompt {
  /** The parts of the prompt, in order. */
  segments: Segment[];
  /**
   * The number of leading segments that other conversations are likely to share: the system prompt and the
   * tools.
   */
  sharedSegments: number;
  /**
   * The number of leading segments that some other prompts will begin with, if that is more. They hold
   * nothing of the conversation.
   */
  recurringSegments?: number;
}

export interface EncodedPrompt {
  tokens: number[];
  /** How many tokens other conversations are likely to share. */
  sharedTokens: number;
  /** The tokens of the recurring segments, or 0. */
  recurringTokens: number;
}

const rememberedOutputs = 512;

/** Turns segments into tokens, so that text stays text and the model's own turns keep the tokens they had. */
export class PromptEncoder {
  readonly #tokenizer: Tokenizer;
  readonly #outputMarkers: ReadonlySet<string>;
  /** Captures a marker, so `split` gives text at even indexes and markers at odd ones. */
  readonly #marker: RegExp;
  readonly #outputs = new LruCache<string, readonly number[]>(rememberedOutputs);

  constructor(tokenizer: Tokenizer, outputMarkers: readonly string[]) {
    this.#tokenizer = tokenizer;
    this.#outputMarkers = new Set(outputMarkers);
    this.#marker = new RegExp(`(${anyOf([...tokenizer.markers.keys()])})`);
  }

  /** Notes the tokens of an output. A model does not always write a text as the tokenizer would split it. */
  remember(text: string, tokens: readonly number[]): void {
    this.#outputs.set(text, tokens);
  }

  encode({ segments, sharedSegments, recurringSegments }: Prompt): EncodedPrompt {
    const parts: (readonly number[])[] = [];
    let [sharedTokens, recurringTokens] = [0, 0];
    // Text is tokenized from marker to marker, whatever segments it spans, as it was in training.
    let run = "";
    const endRun = (): void => {
      parts.push(this.#encodeText(run, false));
      run = "";
    };
    // The last token of unfinished text may yet merge with what follows.
    const settled = (): number =>
      parts.reduce((sum, part) => sum + part.length, Math.max(0, this.#encodeText(run, false).length - 1));
    segments.forEach(({ kind, text }, index) => {
      if (index === sharedSegments) sharedTokens = settled();
      if (index === recurringSegments) recurringTokens = settled();
      if (kind === "outside") run += text;
      else if (kind === "output") {
        endRun();
        parts.push(this.#outputs.get(text) ?? this.encodeOutput(text));
      } else {
        text.split(this.#marker).forEach((piece, at) => {
          if (at % 2 === 0) run += piece;
          else {
            endRun();
            parts.push([this.#tokenizer.markers.get(piece) as number]);
          }
        });
      }
    });
    endRun();
    const tokens = parts.flat();
    const { start } = this.#tokenizer;
    if (start === undefined || tokens[0] === start) return { tokens, sharedTokens, recurringTokens };
    return {
      tokens: [start, ...tokens],
      sharedTokens: sharedTokens + 1,
      recurringTokens: recurringTokens && recurringTokens + 1,
    };
  }

  /** Tokenizes text as a part of the model's own turn. */
  encodeOutput(text: string): number[] {
    return text
      .split(this.#marker)
      .flatMap((piece, at) =>
        at % 2 === 1 && this.#outputMarkers.has(piece)
          ? [this.#tokenizer.markers.get(piece) as number]
          : this.#encodeText(piece, true),
      );
  }

  /** Breaks the text inside every marker's spelling, since a tokenizer may match one even when told not to. */
  #encodeText(text: string, continues: boolean): number[] {
    const finder = new RegExp(this.#marker, "g");
    const pieces: string[] = [];
    let from = 0;
    for (let found = finder.exec(text); found; found = finder.exec(text)) {
      finder.lastIndex = found.index + 1;
      pieces.push(text.slice(from, finder.lastIndex));
      from = finder.lastIndex;
    }
    pieces.push(text.slice(from));
    return pieces.flatMap((piece, at) => (piece ? this.#tokenizer.encode(piece, continues || at > 0) : []));
  }
}

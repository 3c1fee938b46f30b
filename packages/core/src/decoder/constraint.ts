import { GrammarCursor } from "../grammar/cursor.ts";
import type { Grammar } from "../grammar/grammar.ts";
import type { PromptEncoder } from "./prompt-encoder.ts";
import type { Matcher, Tokenizer } from "./runtime.ts";

/** A grammar for the rest of a turn. Text is free until `trigger`, or bound from the start if there is none. */
export interface Constraint {
  grammar: Grammar;
  /** The grammar matches what follows this text. */
  trigger?: string;
  /** If given, the trigger counts only where the text before it passes this test. */
  after?(text: string): boolean;
}

/** A grammar in force: the runtime's matcher masks tokens, and a cursor beside it finds the forced ones. */
export class ActiveGrammar {
  readonly matcher: Matcher;
  #cursor: GrammarCursor;
  readonly #encoder: PromptEncoder;
  readonly #tokenizer: Tokenizer;

  constructor(grammar: Grammar, matcher: Matcher, encoder: PromptEncoder, tokenizer: Tokenizer) {
    this.matcher = matcher;
    this.#cursor = GrammarCursor.start(grammar);
    this.#encoder = encoder;
    this.#tokenizer = tokenizer;
  }

  get finished(): boolean {
    return this.#cursor.mustEnd;
  }

  /** Keeps the cursor abreast of text whose tokens the matcher has accepted. */
  follow(text: string): void {
    this.#cursor = this.#cursor.after(text);
  }

  /** The start of these tokens that the grammar admits next. It stays where it is. */
  admitted(tokens: number[]): number[] {
    let cursor = this.#cursor;
    const refused = tokens.findIndex((token) => {
      cursor = cursor.after(new TextDecoder().decode(this.#tokenizer.bytes(token)));
      return cursor.refused;
    });
    return refused < 0 ? tokens : tokens.slice(0, refused);
  }

  /** The forced text that `takeForced` has left to the model, as the tokens that it mostly chooses. A last space joins the next word. */
  get likely(): number[] {
    return this.#encoder.encodeOutput(this.#cursor.forcedText().replace(/ $/, ""));
  }

  /** Accepts and returns the tokens that the grammar leaves no choice about. */
  takeForced(): number[] {
    const tokens = this.#encoder.encodeOutput(this.#cursor.forcedText());
    const forced: number[] = [];
    for (const [index, token] of tokens.entries()) {
      // The last token may be the start of a longer one, as `"` is of `"/`. Then the model must choose, or it
      // would go on from a boundary that it never saw in training.
      const open =
        index === tokens.length - 1 &&
        this.#tokenizer.extensions(token).some((longer) => this.matcher.allows(longer));
      if (open || !this.matcher.allows(token)) break;
      this.matcher.accept(token);
      forced.push(token);
    }
    return forced;
  }
}

import type { Grammar } from "../grammar/grammar.ts";

/** Text to tokens and back. */
export interface Tokenizer {
  /** Tokens that a chat template uses for structure, by their spelling. */
  readonly markers: ReadonlyMap<string, number>;
  /** The token that every prompt must start with, if the model wants one. */
  readonly start: number | undefined;
  /**
   * Tokenizes text that holds no marker's spelling.
   * `continues` says that text came before it, so no leading space may be added.
   */
  encode(text: string, continues: boolean): number[];
  /** A token's UTF-8 bytes, which may be part of a character. */
  bytes(token: number): Uint8Array;
  /** The longer tokens that start with this one's bytes. */
  extensions(token: number): readonly number[];
  /** Whether the token ends a turn. */
  isEnd(token: number): boolean;
}

/** A place in a grammar, token by token. */
export interface Matcher {
  allows(token: number): boolean;
  /** Moves past a token that it allows. */
  accept(token: number): void;
  clone(): Matcher;
}

/** How to pick a token. Steps that are given the same object share one random stream. */
export interface Sampler {
  readonly temperature: number;
  readonly topP: number;
  readonly topK: number;
  readonly minP: number;
  readonly seed: number;
  readonly repeatPenalty: number;
  readonly presencePenalty?: number;
  /** The tokens to penalise now. */
  recent(): readonly number[];
  /** The grammar in force now. A step picks only what it allows, and moves it past the pick. */
  matcher(): Matcher | undefined;
}

/** Called for each place of a draft, in order. `pick` picks the token for that place, as a step would. */
export type DraftVisitor = (place: number, pick: () => Promise<number>) => Promise<void>;

/** A list of evaluated tokens, with the model's cache for them. One caller uses it at a time. */
export interface Sequence {
  readonly tokens: readonly number[];
  /** Whether it can rewind only to a checkpoint, as hybrid and sliding-window models can. */
  readonly needsCheckpoints: boolean;
  /** The most tokens that it should evaluate at once. An abort is noticed between batches. Default 256. */
  readonly batchTokens?: number;
  /** What one more token adds to the time of a step, as a share of it. A draft has to be likelier than that to pay. */
  readonly tokenCost: number;
  /** Evaluates tokens in a batch. */
  feed(tokens: readonly number[]): Promise<void>;
  /** Evaluates tokens in a batch and picks the next, which is not yet evaluated. */
  step(tokens: readonly number[], sampler: Sampler): Promise<number>;
  /** Evaluates tokens and a draft of what follows in a batch. Place 0 follows `tokens`, and place n the draft's nth. */
  verify(
    tokens: readonly number[],
    draft: readonly number[],
    sampler: Sampler,
    visit: DraftVisitor,
  ): Promise<void>;
  /** Evaluates tokens and all but the last of `next` in a batch, and gives the log-probability of each of `next`. */
  score(tokens: readonly number[], next: readonly number[]): Promise<number[]>;
  /** Makes the present length one that it can rewind to. A `prefix` outlives any number of `turn` checkpoints. */
  checkpoint(kind: "prefix" | "turn"): Promise<void>;
  /** Keeps at most `length` tokens. It keeps fewer if it has to go back to a checkpoint. */
  rewind(length: number): Promise<void>;
  /** Becomes a copy of an idle sequence of the same runtime, checkpoints included. */
  copy(source: Sequence): Promise<void>;
}

/** The states after prompts' common starts, kept outside the sequences. No method fails. */
export interface PrefixCache {
  /** Makes the sequence hold these tokens, if their state is kept. A failure may leave it empty. */
  restore(sequence: Sequence, tokens: readonly number[]): Promise<void>;
  /** Notes that a prompt starts with these tokens, and says whether one has done so lately. */
  recurs(tokens: readonly number[]): Promise<boolean>;
  /** Keeps the state of the sequence's tokens, if it can. */
  keep(sequence: Sequence): Promise<void>;
}

/** The little that a backend supplies. */
export interface Runtime {
  /** The most tokens that a sequence holds. */
  readonly contextSize: number;
  readonly tokenizer: Tokenizer;
  readonly sequences: readonly Sequence[];
  readonly prefixes?: PrefixCache;
  /** A matcher at the start of a grammar. */
  matcher(grammar: Grammar): Promise<Matcher>;
}

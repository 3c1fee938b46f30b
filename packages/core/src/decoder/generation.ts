import type { Grammar } from "../grammar/grammar.ts";
import type { SamplingOptions } from "../model/model.ts";
import { isThinking, thinkClose } from "../parsing/thinking.ts";
import { ActiveGrammar, type Constraint } from "./constraint.ts";
import type { PromptEncoder } from "./prompt-encoder.ts";
import { RepetitionGuard } from "./repetition.ts";
import type { Matcher, Sampler, Tokenizer } from "./runtime.ts";
import { Transcript } from "./transcript.ts";
import type { Workspace } from "./workspace.ts";

export interface GenerationPlan {
  sampling: SamplingOptions & { maxTokens: number };
  constraint?: Constraint;
}

interface Surroundings {
  workspace: Workspace;
  tokenizer: Tokenizer;
  encoder: PromptEncoder;
  /** The turn's first tokens, which the prompt already ends with. */
  opening: readonly number[];
  /** How many tokens the context has left. */
  room: number;
  matcher(grammar: Grammar): Promise<Matcher>;
}

const penalisedTokens = 64;

/** One turn's text, piece by piece, starting with its prefill. */
export class Generation implements AsyncIterable<string> {
  /** `length` if the budget ran out or the model was repeating itself. */
  reason: "stop" | "length" = "stop";
  readonly #plan: GenerationPlan;
  readonly #with: Surroundings;
  readonly #transcript: Transcript;
  readonly #guard = new RepetitionGuard();
  #grammar: ActiveGrammar | undefined;

  constructor(plan: GenerationPlan, surroundings: Surroundings) {
    this.#plan = plan;
    this.#with = surroundings;
    this.#transcript = new Transcript(surroundings.tokenizer);
  }

  /** The whole turn so far. */
  get text(): string {
    return this.#transcript.text;
  }

  get outputTokens(): number {
    return this.#transcript.tokens.length - this.#with.opening.length;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const { workspace, tokenizer, encoder, opening, matcher } = this.#with;
    const { constraint } = this.#plan;
    const transcript = this.#transcript;
    const sampler = this.#sampler();
    yield opening.map((token) => transcript.add(token)).join("");

    while (true) {
      if (constraint && !this.#grammar && binds(constraint, transcript.text)) {
        if (transcript.text.endsWith(thinkClose)) yield this.#add(encoder.encodeOutput("\n\n"));
        this.#grammar = new ActiveGrammar(
          constraint.grammar,
          await matcher(constraint.grammar),
          encoder,
          tokenizer,
        );
      }
      // Forced tokens are not sampled. The next step evaluates them in one batch with the token before them.
      if (this.#grammar && !transcript.midCharacter) {
        yield this.#add(this.#grammar.takeForced());
      }
      if (this.#grammar?.finished) break;
      if (this.#tokensLeft === 0 || this.#guard.stuck) {
        this.reason = "length";
        break;
      }
      const token = await workspace.next(transcript.tokens.slice(opening.length), sampler);
      if (tokenizer.isEnd(token)) break;
      yield this.#add(this.#upToTrigger(token));
    }
    encoder.remember(transcript.text, transcript.tokens);
  }

  get #tokensLeft(): number {
    return Math.min(this.#plan.sampling.maxTokens, this.#with.room) - this.outputTokens;
  }

  #add(wanted: readonly number[]): string {
    const tokens = wanted.slice(0, this.#tokensLeft);
    for (const token of tokens) this.#guard.add(token);
    const text = tokens.map((token) => this.#transcript.add(token)).join("");
    this.#grammar?.follow(text);
    return text;
  }

  /** A token that runs past the trigger is cut there, because what follows is the grammar's to decide. */
  #upToTrigger(token: number): number[] {
    const { constraint } = this.#plan;
    if (!constraint?.trigger || this.#grammar) return [token];
    const { trigger } = constraint;
    const piece = new TextDecoder().decode(this.#with.tokenizer.bytes(token));
    const before = this.text.slice(Math.max(0, this.text.length - trigger.length + 1));
    const start = (before + piece).indexOf(trigger);
    const end = start + trigger.length - before.length;
    const overruns = start >= 0 && end < piece.length && binds(constraint, this.text + piece.slice(0, end));
    return overruns ? this.#with.encoder.encodeOutput(piece.slice(0, end)) : [token];
  }

  #sampler(): Sampler {
    const { sampling } = this.#plan;
    return {
      temperature: sampling.temperature ?? 0,
      topP: sampling.topP ?? 0.95,
      topK: sampling.topK ?? 40,
      minP: sampling.minP ?? 0,
      seed: sampling.seed ?? Math.floor(Math.random() * 2 ** 31),
      repeatPenalty: sampling.repeatPenalty ?? 1,
      // Structured text has to repeat its punctuation and keys.
      recent: () => (this.#grammar ? [] : this.#transcript.tokens.slice(-penalisedTokens)),
      matcher: () => this.#grammar?.matcher,
    };
  }
}

/** Whether the constraint takes hold after this output. It never does inside thinking, where a call is a draft. */
function binds({ trigger = "", after }: Constraint, output: string): boolean {
  return (
    output.endsWith(trigger) &&
    !isThinking(output) &&
    (after?.(output.slice(0, output.length - trigger.length)) ?? true)
  );
}

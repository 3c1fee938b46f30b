import type { Grammar } from "../grammar/grammar.ts";
import type { SamplingOptions } from "../model/model.ts";
import { isThinking, openThinking, thinkClose } from "../parsing/thinking.ts";
import { ActiveGrammar, type Constraint } from "./constraint.ts";
import type { PromptEncoder } from "./prompt-encoder.ts";
import { RepeatedItemGuard } from "./repeated-items.ts";
import { RepetitionGuard } from "./repetition.ts";
import type { Matcher, Sampler, Tokenizer } from "./runtime.ts";
import { samplingFor } from "./sampling.ts";
import { commonLength } from "./sequence-pool.ts";
import { Transcript } from "./transcript.ts";
import type { Workspace } from "./workspace.ts";

export interface GenerationPlan {
  sampling: SamplingOptions & { maxTokens: number };
  constraint?: Constraint;
}

interface GenerationContext {
  workspace: Workspace;
  tokenizer: Tokenizer;
  encoder: PromptEncoder;
  /** The turn's first tokens, which the prompt already ends with. */
  opening: readonly number[];
  /** How many tokens the context has left. */
  room: number;
  /** Whether likely tokens are drafted, and evaluated with the step before them. */
  speculates: boolean;
  matcher(grammar: Grammar): Promise<Matcher>;
}

const penalisedTokens = 64;
/** The share of a turn's tokens that its thinking must leave for the answer. */
const answerShare = 1 / 4;

/** One turn's text, piece by piece, starting with its prefill. */
export class Generation implements AsyncIterable<string> {
  /** `length` if the budget ran out or the model was repeating itself. */
  reason: "stop" | "length" = "stop";
  readonly #plan: GenerationPlan;
  readonly #context: GenerationContext;
  readonly #transcript: Transcript;
  #guard = new RepetitionGuard();
  #itemGuard = new RepeatedItemGuard();
  /** The places in the output of the tokens that the model has picked. */
  readonly #picks: number[] = [];
  #grammar: ActiveGrammar | undefined;
  #ended = false;
  #thinking = false;

  constructor(plan: GenerationPlan, context: GenerationContext) {
    this.#plan = plan;
    this.#context = context;
    this.#transcript = new Transcript(context.tokenizer);
  }

  /** The whole turn so far. */
  get text(): string {
    return this.#transcript.text;
  }

  /** The tokens after the prefill. */
  get output(): number[] {
    return this.#transcript.tokens.slice(this.#context.opening.length);
  }

  get outputTokens(): number {
    return this.#transcript.tokens.length - this.#context.opening.length;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const { workspace, tokenizer, encoder, opening } = this.#context;
    const transcript = this.#transcript;
    const [answering, thinking] = [this.#sampler(false), this.#sampler(true)];
    const samplerNow = (): Sampler => (this.#thinking ? thinking : answering);
    yield opening.map((token) => transcript.add(token)).join("");
    yield* await this.#settle();

    while (!this.#ended) {
      const [{ output }, sampler] = [this, samplerNow()];
      const draft = this.#draft(output);
      const pieces: string[] = [];
      await workspace.advance(output, draft, sampler, async (place, pick) => {
        // The output is the model's own, whatever was drafted: a place counts only if the output has led to it.
        const added = transcript.tokens.slice(opening.length + output.length);
        if (this.#ended || added.length !== place || commonLength(added, draft) < place) return;
        if (sampler !== samplerNow()) return;
        const token = await pick();
        this.#picks.push(this.outputTokens);
        if (tokenizer.isEnd(token)) this.#ended = true;
        else pieces.push(this.#add(this.#upToTrigger(token)), ...(await this.#settle()));
      });
      yield* pieces;
    }
    encoder.remember(transcript.text, transcript.tokens);
  }

  /** Goes on as far as it can without the model, and returns that text. */
  async #settle(): Promise<string[]> {
    const { tokenizer, encoder, matcher } = this.#context;
    const { constraint } = this.#plan;
    const pieces = this.#limitThinking();
    if (constraint && !this.#grammar && binds(constraint, this.text)) {
      if (this.text.endsWith(thinkClose)) pieces.push(this.#add(encoder.encodeOutput("\n\n")));
      this.#grammar = new ActiveGrammar(
        constraint.grammar,
        await matcher(constraint.grammar),
        encoder,
        tokenizer,
      );
    }
    // Forced tokens are not sampled. The next step evaluates them in one batch with the token before them.
    if (this.#grammar && !this.#transcript.midCharacter) pieces.push(this.#add(this.#grammar.takeForced()));
    if (this.#grammar?.finished) this.#ended = true;
    else if (this.#tokensLeft === 0 || this.#stuck) [this.#ended, this.reason] = [true, "length"];
    return pieces;
  }

  /** Closes thinking that loops or has used up its share, so that the turn still ends with an answer. */
  #limitThinking(): string[] {
    const style = this.#grammar ? undefined : openThinking(this.text);
    this.#thinking = style !== undefined;
    const spent = this.#tokensLeft <= answerShare * (this.#tokensLeft + this.outputTokens);
    if (!style || !(spent || this.#stuck)) return [];
    const closing = this.#context.encoder.encodeOutput(`\n${style.close}`);
    if (closing.length >= this.#tokensLeft) return [];
    [this.#guard, this.#itemGuard, this.#thinking] = [new RepetitionGuard(), new RepeatedItemGuard(), false];
    return [this.#add(closing)];
  }

  get #stuck(): boolean {
    return this.#guard.stuck || this.#itemGuard.stuck;
  }

  get #speculates(): boolean {
    return this.#context.speculates && this.#context.workspace.takesDrafts;
  }

  #draft(output: readonly number[]): number[] {
    const { workspace, tokenizer } = this.#context;
    if (!this.#speculates || this.#transcript.midCharacter) return [];
    const most = this.#tokensLeft - 1;
    const likely = this.#grammar?.likely.slice(0, most) ?? [];
    const length = output.length + likely.length;
    const copied = workspace.draft([...output, ...likely], {
      most: most - likely.length,
      picked: (count) => this.#picks.slice(-count).filter((at) => at >= length - count).length,
      admitted: (tokens) => {
        const end = tokens.findIndex((token) => tokenizer.isEnd(token));
        const said = end < 0 ? tokens : tokens.slice(0, end);
        return this.#grammar?.admitted([...likely, ...said]).slice(likely.length) ?? said;
      },
    });
    return [...likely, ...copied];
  }

  get #tokensLeft(): number {
    return Math.min(this.#plan.sampling.maxTokens, this.#context.room) - this.outputTokens;
  }

  #add(wanted: readonly number[]): string {
    const tokens = wanted.slice(0, this.#tokensLeft);
    for (const token of tokens) this.#guard.add(token);
    const text = tokens.map((token) => this.#transcript.add(token)).join("");
    this.#itemGuard.add(text);
    this.#grammar?.follow(text);
    return text;
  }

  /** A token that runs past the trigger is cut there, because what follows is the grammar's to decide. */
  #upToTrigger(token: number): number[] {
    const { constraint } = this.#plan;
    if (!constraint?.trigger || this.#grammar) return [token];
    const { trigger } = constraint;
    const piece = new TextDecoder().decode(this.#context.tokenizer.bytes(token));
    const before = this.text.slice(Math.max(0, this.text.length - trigger.length + 1));
    const start = (before + piece).indexOf(trigger);
    const end = start + trigger.length - before.length;
    const overruns = start >= 0 && end < piece.length && binds(constraint, this.text + piece.slice(0, end));
    return overruns ? this.#context.encoder.encodeOutput(piece.slice(0, end)) : [token];
  }

  #sampler(thinking: boolean): Sampler {
    const { sampling } = this.#plan;
    return {
      ...samplingFor(sampling, thinking),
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

import type { Sampler, Sequence } from "@gerbil/core/internal";
import type { ControlledEvaluateInputItem, LlamaContextSequence, Token } from "node-llama-cpp";
import { copySequence, takeNamedCheckpoint } from "./internals.ts";
import type { LlamaMatcher } from "./matcher.ts";
import type { Utf8Guard } from "./utf8-guard.ts";

/** A hybrid model's checkpoint holds its whole recurrent state, tens of megabytes, so few are kept. */
const checkpointsKept = { prefix: 1, turn: 3 };

export class LlamaSequence implements Sequence {
  readonly #sequence: LlamaContextSequence;
  readonly #utf8: Utf8Guard;
  /** The token that the step under way picks after. */
  #last = 0;
  /** One evaluation lasts as long as its sampler, since it owns the random stream. */
  #evaluation: { sampler: Sampler; steps: AsyncGenerator<Token, void, Token[]> } | undefined;

  constructor(sequence: LlamaContextSequence, utf8: Utf8Guard) {
    this.#sequence = sequence;
    this.#utf8 = utf8;
  }

  get tokens(): readonly number[] {
    return this.#sequence.contextTokens;
  }

  get needsCheckpoints(): boolean {
    return this.#sequence.needsCheckpoints;
  }

  feed(tokens: readonly number[]): Promise<void> {
    return this.#sequence.evaluateWithoutGeneratingNewTokens(tokens as Token[]);
  }

  async step(tokens: readonly number[], sampler: Sampler): Promise<number> {
    this.#last = tokens.at(-1) as number;
    if (this.#evaluation?.sampler !== sampler) {
      await this.#evaluation?.steps.return();
      const { temperature, topK, topP, minP, seed, repeatPenalty: penalty } = sampler;
      const steps = this.#sequence.evaluate(tokens as Token[], {
        temperature,
        topK,
        topP,
        minP,
        seed,
        repeatPenalty:
          penalty === 1 ? undefined : { penalty, punishTokens: () => sampler.recent() as Token[] },
        grammarEvaluationState: () => (sampler.matcher() as LlamaMatcher | undefined)?.state,
        tokenBias: () => (sampler.matcher() ? this.#utf8.after(this.#last) : this.#utf8.off),
        yieldEogToken: true,
      });
      this.#evaluation = { sampler, steps };
    }
    const { value } = await this.#evaluation.steps.next(tokens as Token[]);
    if (value === undefined) throw new Error("llama.cpp picked no token");
    return value;
  }

  async score(tokens: readonly number[], next: readonly number[]): Promise<number[]> {
    const lead = tokens.length - 1;
    const input = [...tokens, ...next.slice(0, -1)].map((token, index) => {
      const filter = { tokens: [next[index - lead]], includeSelected: true };
      return index < lead ? token : [token, { generateNext: { logits: { filter }, totalLogitWeight: true } }];
    });
    const output = await this.#sequence.controlledEvaluate(input as ControlledEvaluateInputItem[]);
    return next.map((token, index) => {
      const { logits, totalLogitWeight } = output[lead + index]?.next ?? {};
      if (!logits || !totalLogitWeight) throw new Error("llama.cpp gave no logits");
      // The weight is relative to the highest logit, which is the greedily selected token's.
      const logTotal = Math.max(...logits.values()) + Math.log(totalLogitWeight);
      return (logits.get(token as Token) ?? Number.NEGATIVE_INFINITY) - logTotal;
    });
  }

  checkpoint(kind: "prefix" | "turn"): Promise<void> {
    return takeNamedCheckpoint(this.#sequence, kind, checkpointsKept[kind]);
  }

  rewind(length: number): Promise<void> {
    return this.#sequence.adaptStateToTokens(this.#sequence.contextTokens.slice(0, length), false);
  }

  async copy(source: Sequence): Promise<void> {
    await this.rewind(0);
    if (!(await copySequence(this.#sequence, (source as LlamaSequence).#sequence))) await this.rewind(0);
  }
}

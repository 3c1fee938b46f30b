import type { DraftVisitor, Sampler, Sequence } from "@gerbil/core/internal";
import type {
  ControlledEvaluateInputItem,
  EvaluationPriority,
  LlamaContextSequence,
  Token,
} from "node-llama-cpp";
import { copySequence, Picker, takeNamedCheckpoint } from "./internals.ts";
import type { LlamaMatcher } from "./matcher.ts";
import type { SharedContext } from "./shared-context.ts";
import type { Utf8Guard } from "./utf8-guard.ts";

/** A hybrid model's checkpoint holds its whole recurrent state, tens of megabytes, so few are kept. */
const checkpointsKept = { prefix: 1, turn: 3 };

/** On a CPU, a token in a batch takes about a third of a step. A GPU is bound by its memory, and takes far less. */
const tokenCost = { cpu: 0.38, gpu: 0.15 };

export class LlamaSequence implements Sequence {
  readonly tokenCost: number;
  readonly #sequence: LlamaContextSequence;
  readonly #priority: { evaluationPriority: EvaluationPriority };
  readonly #shared: SharedContext;
  readonly #utf8: Utf8Guard;
  /** The token that the pick under way follows. */
  #last = 0;
  /** A picker lasts as long as its sampler, since it owns the random stream. */
  #picking: { sampler: Sampler; picker: Picker } | undefined;

  constructor(sequence: LlamaContextSequence, id: number, shared: SharedContext, utf8: Utf8Guard) {
    this.#sequence = sequence;
    this.#priority = { evaluationPriority: id as EvaluationPriority };
    this.#shared = shared;
    this.#utf8 = utf8;
    this.tokenCost = sequence.model.gpuLayers > 0 ? tokenCost.gpu : tokenCost.cpu;
  }

  get tokens(): readonly number[] {
    return this.#sequence.contextTokens;
  }

  get needsCheckpoints(): boolean {
    return this.#sequence.needsCheckpoints;
  }

  async feed(tokens: readonly number[]): Promise<void> {
    if (tokens.length === 0) return;
    this.#shared.work.read += tokens.length;
    await this.#shared.evaluating(() =>
      this.#sequence.evaluateWithoutGeneratingNewTokens(tokens as Token[], this.#priority),
    );
  }

  async step(tokens: readonly number[], sampler: Sampler): Promise<number> {
    let token = 0;
    await this.#evaluate(tokens, [], sampler, async (_, pick) => {
      token = await pick();
    });
    return token;
  }

  verify(
    tokens: readonly number[],
    draft: readonly number[],
    sampler: Sampler,
    visit: DraftVisitor,
  ): Promise<void> {
    return this.#evaluate(tokens, draft, sampler, visit);
  }

  async score(tokens: readonly number[], next: readonly number[]): Promise<number[]> {
    const lead = tokens.length - 1;
    const input = [...tokens, ...next.slice(0, -1)].map((token, index) => {
      const filter = { tokens: [next[index - lead]], includeSelected: true };
      return index < lead ? token : [token, { generateNext: { logits: { filter }, totalLogitWeight: true } }];
    });
    this.#shared.work.read += input.length;
    const output = await this.#shared.evaluating(() =>
      this.#sequence.controlledEvaluate(input as ControlledEvaluateInputItem[], this.#priority),
    );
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
    const from = (source as LlamaSequence).#sequence;
    if (!(await this.#shared.copying(() => copySequence(this.#sequence, from)))) await this.rewind(0);
  }

  /** Writes the state to a file, and says whether it could just now. */
  save(path: string): Promise<boolean> {
    return this.#shared.withStates(() => this.#sequence.saveStateToFile(path));
  }

  /** Takes on the state in a file that `save` wrote for this model, if it can just now. A failure leaves it empty. */
  load(path: string): Promise<boolean> {
    return this.#shared.withStates(async () => {
      await this.rewind(0);
      await this.#sequence.loadStateFromFile(path, { acceptRisk: true });
    });
  }

  #evaluate(
    tokens: readonly number[],
    draft: readonly number[],
    sampler: Sampler,
    visit: DraftVisitor,
  ): Promise<void> {
    const { work } = this.#shared;
    work.read += tokens.length - 1;
    work.drafted += draft.length;
    const batch = [...tokens, ...draft];
    return this.#shared.evaluating(() =>
      this.#pickerFor(sampler).evaluate(batch, draft.length + 1, (place, pick) =>
        visit(place, () => {
          this.#last = batch[tokens.length - 1 + place] as number;
          work.picked++;
          return pick();
        }),
      ),
    );
  }

  #pickerFor(sampler: Sampler): Picker {
    if (this.#picking?.sampler === sampler) return this.#picking.picker;
    this.#picking?.picker.dispose();
    const { temperature, topK, topP, minP, seed, repeatPenalty: penalty, presencePenalty } = sampler;
    const picker = new Picker(this.#sequence, {
      ...this.#priority,
      temperature,
      topK,
      topP,
      minP,
      seed,
      repeatPenalty:
        penalty === 1 && !presencePenalty
          ? undefined
          : { penalty, presencePenalty, punishTokens: () => sampler.recent() as Token[] },
      grammarEvaluationState: () => (sampler.matcher() as LlamaMatcher | undefined)?.state,
      tokenBias: () => (sampler.matcher() ? this.#utf8.after(this.#last) : this.#utf8.off),
    });
    this.#picking = { sampler, picker };
    return picker;
  }
}

import type { DraftVisitor, Sampler, Sequence } from "@gerbil/core/internal";
import type { Logits } from "./logits.ts";
import type { Network } from "./network.ts";
import { pick } from "./pick.ts";
import type { Snapshot } from "./snapshot.ts";
import type { OnnxTokenizer } from "./tokenizer.ts";

/** A checkpoint holds a whole state, so few are kept. */
const checkpointsKept = { prefix: 1, turn: 2 };

export class OnnxSequence implements Sequence {
  tokens: readonly number[] = [];
  readonly needsCheckpoints: boolean;
  readonly batchTokens: number;
  readonly tokenCost: number;
  readonly #network: Network;
  readonly #tokenizer: OnnxTokenizer;
  /** Undefined for no tokens. */
  #state: Snapshot | undefined;
  #checkpoints: { kind: "prefix" | "turn"; state: Snapshot }[] = [];

  constructor(network: Network, tokenizer: OnnxTokenizer) {
    this.#network = network;
    this.#tokenizer = tokenizer;
    this.needsCheckpoints = !network.cuts;
    this.batchTokens = network.batching.tokens;
    this.tokenCost = network.batching.tokenCost;
  }

  get state(): Snapshot | undefined {
    return this.#state;
  }

  /** Takes on the state after these tokens, and drops its checkpoints. */
  load(state: Snapshot, tokens: readonly number[]): void {
    this.#keep(() => false);
    this.#become(state, tokens);
  }

  async feed(tokens: readonly number[]): Promise<void> {
    if (tokens.length > 0) await this.#evaluate(tokens, 0, async () => {});
  }

  step(tokens: readonly number[], sampler: Sampler): Promise<number> {
    return this.#evaluate(tokens, 1, (logits) => pick(logits, 0, sampler, this.#tokenizer));
  }

  async verify(
    tokens: readonly number[],
    draft: readonly number[],
    sampler: Sampler,
    visit: DraftVisitor,
  ): Promise<void> {
    await this.#evaluate([...tokens, ...draft], draft.length + 1, async (logits) => {
      for (let place = 0; place <= draft.length; place++)
        await visit(place, () => pick(logits, place, sampler, this.#tokenizer));
    });
  }

  score(tokens: readonly number[], next: readonly number[]): Promise<number[]> {
    return this.#evaluate([...tokens, ...next.slice(0, -1)], next.length, (logits) => logits.score(next));
  }

  async checkpoint(kind: "prefix" | "turn"): Promise<void> {
    const state = this.#state;
    if (!state || !this.needsCheckpoints) return;
    const same = this.#checkpoints.filter((each) => each.kind === kind && each.state.length !== state.length);
    const kept = same.slice(Math.max(0, same.length + 1 - checkpointsKept[kind]));
    this.#keep((each) => each.kind !== kind || kept.some((other) => other === each));
    this.#checkpoints.push({ kind, state: state.retain() });
  }

  async rewind(length: number): Promise<void> {
    if (length >= this.tokens.length) return;
    this.#keep(({ state }) => state.length <= length);
    const [nearest] = this.#checkpoints.map(({ state }) => state).sort((a, b) => b.length - a.length);
    const state =
      this.needsCheckpoints || length === 0 ? nearest?.retain() : await this.#state?.truncate(length);
    this.#become(state, this.tokens.slice(0, state?.length ?? 0));
  }

  async copy(source: Sequence): Promise<void> {
    const other = source as OnnxSequence;
    this.#keep(() => false);
    this.#checkpoints = other.#checkpoints.map(({ kind, state }) => ({ kind, state: state.retain() }));
    this.#become(other.#state?.retain(), other.tokens);
  }

  async #evaluate<T>(
    tokens: readonly number[],
    kept: number,
    use: (logits: Logits) => Promise<T>,
  ): Promise<T> {
    const { state, logits } = await this.#network.forward(this.#state, tokens, kept);
    this.#become(state, this.tokens.concat(tokens));
    return use(logits).finally(() => logits.release());
  }

  #become(state: Snapshot | undefined, tokens: readonly number[]): void {
    this.#state?.release();
    this.#state = state;
    this.tokens = tokens;
  }

  #keep(wanted: (checkpoint: { kind: string; state: Snapshot }) => boolean): void {
    for (const checkpoint of this.#checkpoints) if (!wanted(checkpoint)) checkpoint.state.release();
    this.#checkpoints = this.#checkpoints.filter(wanted);
  }
}

import type { DraftVisitor } from "@gerbil/core/internal";
import type {
  LlamaContextSequence,
  LlamaGrammarEvaluationState,
  SequenceEvaluateOptions,
  Token,
} from "node-llama-cpp";

// Every use of node-llama-cpp's private members is here or in quick-start.ts. Its version is pinned, and the runtime's
// contract tests cover each of them.

interface PrivateGrammarState {
  _state: unknown;
  _llama: {
    _bindings: {
      AddonSampler: {
        canBeNextTokenForGrammarEvaluationState(state: unknown, token: Token): boolean;
        acceptGrammarEvaluationStateToken(state: unknown, token: Token): void;
      };
    };
  };
}

interface PrivateSampler {
  applyConfig(config: unknown): void;
  dispose(): void;
}

interface PrivateSequence {
  _contextShift: unknown;
  context: {
    _ctx: {
      sampleToken(row: number, sampler: PrivateSampler): Promise<number>;
    };
  };
  model: { _model: unknown; _llama: { _bindings: { AddonSampler: new (model: unknown) => PrivateSampler } } };
  _resolveSamplerConfig(options: SequenceEvaluateOptions): unknown;
  _decodeTokens(
    tokens: readonly number[],
    logits: boolean[],
    priority: number,
    meter: unknown,
    contextShift: unknown,
    onLogits: (row: number, index: number) => Promise<void>,
  ): Promise<unknown>;
  _takeNamedCheckpoint(name: string, keep: number): Promise<void>;
  _copyStateFromOtherSequence(source: LlamaContextSequence, length: number): Promise<boolean>;
}

export function grammarAllows(state: LlamaGrammarEvaluationState, token: Token): boolean {
  const { _llama, _state } = state as unknown as PrivateGrammarState;
  return _llama._bindings.AddonSampler.canBeNextTokenForGrammarEvaluationState(_state, token);
}

export function grammarAccept(state: LlamaGrammarEvaluationState, token: Token): void {
  const { _llama, _state } = state as unknown as PrivateGrammarState;
  _llama._bindings.AddonSampler.acceptGrammarEvaluationStateToken(_state, token);
}

/** Unlike the public checkpoints, which share one queue, each name keeps its own newest `keep`. */
export function takeNamedCheckpoint(
  sequence: LlamaContextSequence,
  name: string,
  keep: number,
): Promise<void> {
  return (sequence as unknown as PrivateSequence)._takeNamedCheckpoint(name, keep);
}

/** Resolves to whether the copy succeeded. */
export function copySequence(target: LlamaContextSequence, source: LlamaContextSequence): Promise<boolean> {
  return (target as unknown as PrivateSequence)._copyStateFromOtherSequence(source, source.nextTokenIndex);
}

/** A random stream, and picks from the logits of any token of a batch. The public API picks only after the last. */
export class Picker {
  readonly #sequence: PrivateSequence & Pick<LlamaContextSequence, "tokenMeter">;
  readonly #options: SequenceEvaluateOptions & { evaluationPriority: number };
  readonly #sampler: PrivateSampler;

  constructor(
    sequence: LlamaContextSequence,
    options: SequenceEvaluateOptions & { evaluationPriority: number },
  ) {
    this.#sequence = sequence as never;
    this.#options = options;
    const { _llama, _model } = this.#sequence.model;
    this.#sampler = new _llama._bindings.AddonSampler(_model);
  }

  /** Evaluates tokens, and visits the places after each of the last `places` of them while their logits last. */
  async evaluate(tokens: readonly number[], places: number, visit: DraftVisitor): Promise<void> {
    const sequence = this.#sequence;
    const first = tokens.length - places;
    // The library leaves every sequence of a batch waiting for good if this callback rejects.
    const failures: unknown[] = [];
    const onLogits = async (row: number, index: number): Promise<void> => {
      if (failures.length === 0)
        await visit(index - first, () => this.#pick(row)).catch((error: unknown) => failures.push(error));
    };
    const logits = tokens.map((_, index) => index >= first);
    const { evaluationPriority } = this.#options;
    await sequence._decodeTokens(
      tokens,
      logits,
      evaluationPriority,
      sequence.tokenMeter,
      sequence._contextShift,
      onLogits,
    );
    if (failures.length > 0) throw failures[0];
  }

  dispose(): void {
    this.#sampler.dispose();
  }

  async #pick(row: number): Promise<number> {
    this.#sampler.applyConfig(this.#sequence._resolveSamplerConfig(this.#options));
    const token = await this.#sequence.context._ctx.sampleToken(row, this.#sampler);
    if (token < 0) throw new Error("llama.cpp picked no token");
    return token;
  }
}

import type { LlamaContextSequence, LlamaGrammarEvaluationState, Token } from "node-llama-cpp";

// Every use of node-llama-cpp's private members is here. Its version is pinned, and the runtime's contract tests
// cover each of them.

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

interface PrivateSequence {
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

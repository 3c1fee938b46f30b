import type { Matcher } from "@gerbil/core/internal";
import type { LlamaGrammarEvaluationState, Token } from "node-llama-cpp";
import { grammarAccept, grammarAllows } from "./internals.ts";

export class LlamaMatcher implements Matcher {
  readonly state: LlamaGrammarEvaluationState;

  constructor(state: LlamaGrammarEvaluationState) {
    this.state = state;
  }

  allows(token: number): boolean {
    return grammarAllows(this.state, token as Token);
  }

  accept(token: number): void {
    grammarAccept(this.state, token as Token);
  }

  clone(): LlamaMatcher {
    return new LlamaMatcher(this.state.clone());
  }
}

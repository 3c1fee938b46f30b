import type { Engine, Example, GenerateOptions, GenerateResult, Prompt } from "@gerbil/core";
import { fittingExamples } from "../project/project-examples.ts";

/**
 * Adds to each request the examples that fit its tools. An engine's own examples would fail the request of a client
 * whose tool has the same name and other arguments.
 */
export function withProjectExamples(engine: Engine, examples: readonly Example[]): Engine {
  if (examples.length === 0) return engine;
  const plain = engine.generate.bind(engine);
  const generate = async (prompt: Prompt, options: GenerateOptions = {}): Promise<GenerateResult> =>
    plain(prompt, { ...options, examples: fittingExamples(examples, options.tools ?? [], () => {}) });
  return Object.assign(engine, { generate });
}

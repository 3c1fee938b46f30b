import type { Engine, GenerationOptions, JsonSchema, Prompt } from "@gerbil/core";
import { anySignal } from "@gerbil/core/internal";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { type ChunkOptions, chunksOf } from "./text/chunks.ts";

/** What a running skill can reach. Pass it on as the second argument of another skill. */
export interface SkillContext<Output = unknown> {
  readonly engine: Engine;
  /** Aborts with the caller's signal, and with the tool that called. */
  readonly signal: AbortSignal;
  /** Asks the model for text. */
  generate(prompt: Prompt, options?: GenerationOptions): Promise<string>;
  /** Asks the model for a value of `schema`, under its grammar. */
  json<S extends StandardSchemaV1>(
    prompt: Prompt,
    options: GenerationOptions & { schema: S },
  ): Promise<StandardSchemaV1.InferOutput<S>>;
  json<Value = unknown>(
    prompt: Prompt,
    options: GenerationOptions & { schema: object | string },
  ): Promise<Value>;
  /** Asks the model for a value of the skill's own `output`, under its grammar. */
  json(prompt: Prompt, options?: GenerationOptions): Promise<Output>;
  /** Splits a text into pieces that each fit the context. Joined, they are the text. */
  chunks(text: string, options?: ChunkOptions): Promise<string[]>;
}

export function contextOn<Output>(
  engine: Engine,
  signal: AbortSignal,
  output: JsonSchema,
): SkillContext<Output> {
  const bound = (options: GenerationOptions = {}): GenerationOptions => ({
    ...options,
    signal: anySignal(signal, options.signal),
  });
  return {
    engine,
    signal,
    generate: async (prompt, options) => (await engine.generate(prompt, bound(options))).text,
    json: (prompt: Prompt, options?: GenerationOptions & { schema?: object | string }) =>
      engine.json<never>(prompt, { ...bound(options), schema: options?.schema ?? output }),
    chunks: (text, options = {}) => chunksOf(engine, text, options, signal),
  };
}

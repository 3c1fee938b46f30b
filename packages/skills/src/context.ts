import type { Engine, GenerationOptions, JsonSchema, Prompt } from "@gerbil/core";
import { anySignal } from "@gerbil/core/internal";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { type ChunkOptions, chunksOf } from "./text/chunks.ts";

/** The second argument of a skill's `run`. Pass it on as the options of any skill that this one calls. */
export interface SkillContext<Output = unknown> {
  /** The engine that runs the skill. */
  readonly engine: Engine;
  /** Aborts when the caller's signal aborts, or when the tool that called the skill is aborted. */
  readonly signal: AbortSignal;
  /** Generates text. */
  generate(prompt: Prompt, options?: GenerationOptions): Promise<string>;
  /** Generates a value that matches a Zod schema or another Standard Schema. */
  json<S extends StandardSchemaV1>(
    prompt: Prompt,
    options: GenerationOptions & { schema: S },
  ): Promise<StandardSchemaV1.InferOutput<S>>;
  /** Generates a value that matches a JSON Schema. */
  json<Value = unknown>(
    prompt: Prompt,
    options: GenerationOptions & { schema: object | string },
  ): Promise<Value>;
  /** Generates a value that matches the skill's own `output` schema. */
  json(prompt: Prompt, options?: GenerationOptions): Promise<Output>;
  /** Splits a text into chunks that each fit in the context. Joining them gives the original text. */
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

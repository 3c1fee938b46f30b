import type { FetchOptions } from "../catalogue/progress.ts";
import { GerbilError } from "../errors.ts";
import type { FormatName } from "../formats/format.ts";
import { checkNumber } from "./check-number.ts";
import { type DecisionOptions, decisionSettings, examplesIn } from "./deciding/decision-options.ts";

/** The options that `LlamaEngine.create` and `WebGPUEngine.create` have in common. */
export interface LocalEngineOptions extends FetchOptions, DecisionOptions {
  /** An alias of `model`. */
  repo?: string;
  /**
   * The model that computes embeddings, named in the same ways as `model`. It is downloaded on first use.
   * Default: `all-MiniLM-L6-v2`.
   */
  embeddingModel?: string;
  /**
   * The size of the context window in tokens, for the prompt and the reply together. Default: 4,096, or the
   * model's own size if that is less.
   */
  contextSize?: number;
  /**
   * The tool-calling format: a built-in name, or the path or URL of a module whose default export is a
   * Format. Default: detected from the chat template.
   */
  format?: FormatName | (string & {}) | URL;
  /** A Jinja chat template to use in place of the model's own. */
  chatTemplate?: string;
  /**
   * How many conversations stay cached, which is also how many turns can run at once. Each takes the memory
   * of one context. Default: 2.
   */
  sequences?: number;
  /**
   * Enables speculative decoding with drafts from the prompt. It speeds up text that the model copies, and
   * the model still chooses every token. Default: true.
   */
  speculation?: boolean;
}

export function checkEngineOptions(
  engine: string,
  options: LocalEngineOptions & { device?: string },
  devices: readonly string[],
): void {
  if (typeof options !== "object" || options === null)
    throw new GerbilError("invalid_option", `${engine}.create takes an object, such as { model }.`);
  checkNumber("contextSize", options.contextSize, { min: 16, max: 2 ** 21, whole: true });
  checkNumber("sequences", options.sequences, { min: 1, max: 64, whole: true });
  decisionSettings(options);
  examplesIn(options);
  if (options.device !== undefined && !devices.includes(options.device))
    throw new GerbilError(
      "invalid_option",
      `There is no device ${JSON.stringify(options.device)}. Use one of ${devices.join(", ")}.`,
    );
}

import { GerbilError } from "../errors.ts";
import type { GuardRequest } from "../guard/guard.ts";
import type { Example } from "../model/example.ts";
import type { Effect, ModelRequest, SamplingOptions, ToolChoice, ToolSpec } from "../model/model.ts";
import type { ToolSearchOptions } from "../search/tool-finder.ts";
import { fitExamples } from "../tools/examples.ts";
import type { Tool } from "../tools/normalise.ts";
import { onlyReads } from "../tools/side-effects.ts";
import { checkNumber, type Range } from "./check-number.ts";
import {
  type DecisionOptions,
  decisionSettings,
  examplesIn,
  refuseExamples,
} from "./deciding/decision-options.ts";

/** Options that every method that generates text accepts. */
export interface GenerationOptions extends SamplingOptions, ToolSearchOptions, DecisionOptions {
  /** The system prompt. Default: none. */
  system?: string;
  /** One or more stop sequences. The answer ends before the first one that occurs. Default: none. */
  stop?: string | readonly string[];
  /** Lets a model that supports thinking reason before it answers, which is slower. Default: false. */
  thinking?: boolean;
  /** Aborts the request, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /**
   * Whether the model may or must call a tool. In a run, a required call stays required until one call has
   * run. Default: `"auto"`.
   */
  toolChoice?: ToolChoice;
  /**
   * Set this to false to see what a local model does unaided: it turns off the grammar and, by
   * default, the checks. Calls are still validated. Default: true.
   */
  grammar?: boolean;
  /**
   * Sends each exact prompt and grammar to `onEvent` as `prompt` events, and the speed of each turn of a local
   * model as a `speed` event. Default: false.
   */
  trace?: boolean;
}

const samplingRanges: Record<keyof SamplingOptions, Range> = {
  maxTokens: { min: 1, whole: true },
  temperature: { min: 0 },
  topP: { min: 0, max: 1 },
  topK: { min: 0, whole: true },
  minP: { min: 0, max: 1 },
  seed: { min: 0, max: 2 ** 32 - 2, whole: true },
  repeatPenalty: { min: 0.01 },
  presencePenalty: { min: -2, max: 2 },
};

/** Checks the options and makes of them all that a request needs besides its messages. */
export function requestSettings(
  options: GenerationOptions,
  offered: readonly Tool[],
  engineExamples: readonly Example[] = [],
): Omit<GuardRequest, "messages"> {
  const tools = offered.map(({ spec }) => spec);
  const sampling: SamplingOptions = {};
  for (const [name, range] of Object.entries(samplingRanges) as [keyof SamplingOptions, Range][]) {
    checkNumber(name, options[name], range);
    if (options[name] !== undefined) sampling[name] = options[name];
  }
  checkNumber(
    "toolBudget",
    options.toolBudget === Number.POSITIVE_INFINITY ? undefined : options.toolBudget,
    { min: 0 },
  );
  if (![undefined, "words", "embeddings"].includes(options.toolSearch))
    throw new GerbilError(
      "invalid_option",
      `toolSearch must be "words" or "embeddings", not ${JSON.stringify(options.toolSearch)}.`,
    );
  const stop = [options.stop ?? []].flat();
  if (stop.some((text) => typeof text !== "string" || text === "")) {
    throw new GerbilError(
      "invalid_option",
      "stop must be a string or a list of strings, none of them empty.",
    );
  }
  const examples = examplesFor(options, offered, engineExamples);
  return {
    tools,
    toolChoice: checkToolChoice(options.toolChoice, tools),
    thinking: options.thinking === true,
    stop,
    sampling,
    ...(options.grammar === false && { grammar: false }),
    ...(options.trace === true && { trace: true }),
    ...decisionSettings(options),
    sideEffects: sideEffectsOf(offered),
    ...(examples.length > 0 && { examples, toolSearch: options.toolSearch }),
  };
}

/** The examples of the tools, the engine and the request. Only the engine's may be about tools that are not offered. */
function examplesFor(
  options: DecisionOptions,
  tools: readonly Tool[],
  engine: readonly Example[],
): Example[] {
  const given = examplesIn(options);
  if (tools.length === 0) return [];
  const schemas = new Map(tools.map(({ spec, schema }) => [spec.name, schema]));
  const apt = engine.filter(({ calls }) => calls.every(({ name }) => schemas.has(name)));
  return [
    ...tools.flatMap(({ spec: { name }, settings }) =>
      (settings.examples ?? []).map(({ prompt, args }) => ({ prompt, calls: [{ name, args }] })),
    ),
    ...fitExamples([...apt, ...given], schemas, refuseExamples),
  ];
}

function sideEffectsOf(tools: readonly Tool[]): ModelRequest["sideEffects"] {
  return Object.fromEntries(
    tools.flatMap(({ spec: { name }, settings, traits }): [string, Effect][] => {
      if (traits.ends || traits.delegates) return [[name, traits.ends ? "control" : "delegate"]];
      // What a command does depends on the command, so `execute` says no more than declaring nothing.
      return onlyReads(settings)
        ? [[name, "read"]]
        : settings.sideEffects === "write"
          ? [[name, "write"]]
          : [];
    }),
  );
}

function checkToolChoice(choice: ToolChoice | undefined, tools: readonly ToolSpec[]): ToolChoice {
  if (choice === undefined || choice === "auto" || choice === "none") return choice ?? "auto";
  if (choice === "required" && tools.length > 0) return choice;
  if (typeof choice === "object" && tools.some(({ name }) => name === choice?.name))
    return { name: choice.name };
  const offered = tools.map(({ name }) => name).join(", ") || "none";
  throw new GerbilError(
    "invalid_option",
    `toolChoice ${JSON.stringify(choice)} cannot be met. Use "auto", "none", or with tools "required" or { name }. ` +
      `Tools offered: ${offered}.`,
  );
}

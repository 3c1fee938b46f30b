import type { JsonSchema } from "../schema/json-schema.ts";
import type { DecisionEvent, Handover } from "./decision.ts";
import type { Message, Source, WithheldCall } from "./message.ts";

/** A tool as the model sees it. */
export interface ToolSpec {
  /** The name of the tool. */
  name: string;
  /** What the tool does. */
  description: string;
  /** The JSON Schema of its arguments. */
  parameters: JsonSchema;
}

/**
 * Whether the model may call a tool (`auto`), must not (`none`), must call some tool (`required`), or must
 * call the named tool.
 */
export type ToolChoice = "auto" | "none" | "required" | { name: string };

/** Options that control how tokens are sampled, and how many. */
export interface SamplingOptions {
  /**
   * The maximum number of tokens to generate in one turn. The context may leave room for fewer.
   * Default: 1,024, or 2,048 with `thinking`.
   */
  maxTokens?: number;
  /**
   * The sampling temperature. 0 always picks the most likely token. Default: 0, but 0.6 while the model is
   * thinking, since greedy thinking tends to loop.
   */
  temperature?: number;
  /**
   * Samples from the most likely tokens whose probabilities add up to this value, from 0 to 1. It applies
   * above temperature 0. Default: 0.95.
   */
  topP?: number;
  /**
   * Samples from this many of the most likely tokens. It applies above temperature 0. Default: 40, but 20
   * while the model is thinking.
   */
  topK?: number;
  /**
   * Leaves out tokens whose probability is below this fraction of the most likely token's, from 0 to 1. It
   * applies above temperature 0. Default: 0.
   */
  minP?: number;
  /**
   * The random seed, which makes sampling repeatable. Default: a random one, but a fixed one for thinking if
   * `temperature` is not given.
   */
  seed?: number;
  /**
   * A value above 1 makes the last 64 tokens less likely to recur. It applies to free text, not to calls.
   * Default: 1.
   */
  repeatPenalty?: number;
  /**
   * A value from -2 to 2 that is subtracted from the logits of the last 64 tokens. It applies to free text,
   * not to calls. Default: 0, but 1.5 while the model is thinking.
   */
  presencePenalty?: number;
}

/** The input of `Model.turn`. It is plain JSON, so that it can be sent to another process. */
export interface ModelRequest {
  /**
   * The conversation. The system prompt, if there is one, is the first message. Only a model with
   * `handlesLaterSystem` receives further system messages.
   */
  messages: Message[];
  /** The tools to show to the model. */
  tools: ToolSpec[];
  /** Whether the model may or must call a tool. */
  toolChoice: ToolChoice;
  /** If this is set, the answer must be a JSON value that matches it. */
  schema?: JsonSchema;
  /** Whether the model may think before it answers. */
  thinking: boolean;
  /** The stop sequences. */
  stop: string[];
  /** The sampling options that the caller gave. */
  sampling: SamplingOptions;
  /** True if the caller will send this turn's tool results next, so its cached tokens should be kept. */
  continues?: boolean;
  /**
   * True if the turn branches off a conversation that also continues, so it should use a copy of the cached
   * tokens.
   */
  forks?: boolean;
  /** False if the model should write its calls unaided, without a grammar. */
  grammar?: boolean;
  /** Whether the model should yield `prompt` and `speed` events. */
  trace?: boolean;
  /** Whether to check calls. Only a model with `handlesChecks` receives this field and those below it. */
  checks?: boolean;
  /** The current time in ISO 8601, whose date the model is told. */
  now?: string;
  /** The effect of each tool that declares one, by the tool's name. */
  sideEffects?: Record<string, Effect>;
  /** The names of the tools that can run but are not in `tools`, because there were too many to show. */
  hiddenTools?: string[];
  /** True if the fallback took the turn before this one. */
  handedOver?: boolean;
}

/** The token counts of a turn or a run. */
export interface Usage {
  /** The number of prompt tokens, including cached ones. */
  inputTokens: number;
  /** The number of prompt tokens that were cached, and so were not evaluated again. */
  cachedTokens: number;
  /** The number of tokens that the model generated. */
  outputTokens: number;
}

/** A piece of the model's output. A call is as written, and not yet checked against its tool. */
export type OutputEvent =
  | { type: "text" | "reasoning"; text: string }
  | { type: "call"; name: string; args: unknown; confidence?: number; sources?: Record<string, Source> }
  | { type: "malformed-call"; name?: string; problem: string };

/** An event with the exact prompt that a local model was given. It is sent only with the `trace` option. */
export interface PromptEvent {
  /** Identifies the event. */
  type: "prompt";
  /** The prompt is that of a turn of the conversation. */
  purpose: "turn";
  /** The prompt's text. */
  prompt: string;
  /** The grammar that constrains the output, in GBNF. */
  grammar?: string;
  /** If this is set, the grammar applies only after the model has written this text. */
  trigger?: string;
}

/** How fast a local model worked on one turn, measured in the process or worker that holds it. */
export interface SpeedEvent {
  /** Identifies the event. */
  type: "speed";
  /** Tokens that were evaluated in batches: the prompt, the texts that were scored, and text that a grammar forced. */
  reading: { tokens: number; ms: number };
  /** Tokens that the model chose, each after the one before. */
  writing: { tokens: number; ms: number };
}

/** What a tool does. A `control` tool ends the run, and a `delegate` one hands a task to an agent, whose own calls are checked. */
export type Effect = "read" | "write" | "control" | "delegate";

/** An event that reports a withheld call. */
export type WithheldEvent = {
  /** Identifies the event. */
  type: "withheld";
} & WithheldCall;

/**
 * An event of `Model.turn`. A turn yields its output, and then one `finish` event. The data of a `provider-data`
 * event comes back in later requests, as the `providerData` of the turn's message.
 */
export type ModelEvent =
  | PromptEvent
  | SpeedEvent
  | OutputEvent
  | WithheldEvent
  | DecisionEvent
  | { type: "provider-data"; data: object }
  | ({
      type: "finish";
      reason: "stop" | "length";
      usage: Usage;
      raw?: string;
      stopSequence?: string;
    } & Handover);

/** Describes an engine's model and where it runs. */
export interface ModelInfo {
  /** The model's id or name. */
  model: string;
  /** The name of its tool-calling format. */
  format: string;
  /** The device that it runs on. */
  device: string;
  /** The size of its context window, in tokens. */
  contextSize: number;
  /** True for a model that Gerbil has trained, which can judge its own calls and those of other models. */
  trainedJudge?: boolean;
}

/**
 * The interface of a backend: it generates one turn of a conversation. Implement it to add your own, and pass
 * it to `createEngine`.
 */
export interface Model<Info extends ModelInfo = ModelInfo> {
  /** Which model is loaded, and on which device. */
  readonly info: Info;
  /**
   * Whether the model runs on this device. Its calls are then checked by default, and its embeddings are used
   * to search tools and examples.
   */
  readonly local?: boolean;
  /** Whether the model applies the checks and the other decision options itself. Otherwise the engine does. */
  readonly handlesChecks?: boolean;
  /**
   * Whether the model takes system messages in the middle of a conversation. Otherwise the engine moves their
   * text into the system prompt.
   */
  readonly handlesLaterSystem?: boolean;
  /** Generates one turn. It yields the output, and then one `finish` event. */
  turn(request: ModelRequest, signal?: AbortSignal): AsyncIterable<ModelEvent>;
  /** Counts the tokens of the request's prompt. */
  countTokens(request: ModelRequest): Promise<number>;
  /**
   * Returns the logarithm of the probability that the turn starts with this text. Leave it out if the backend
   * gives no likelihoods.
   */
  score?(request: ModelRequest, text: string, signal?: AbortSignal): Promise<number>;
  /** Loads the model that judges this one's calls when no `judge` is named. Returns undefined if there is none. */
  defaultJudge?(signal?: AbortSignal): Promise<Model | undefined>;
  /** Returns a unit vector for each text. Leave it out if there is no embedding model. */
  embed?(texts: readonly string[], signal?: AbortSignal): Promise<number[][]>;
  /** Frees the model's resources. */
  dispose(): Promise<void>;
}

import type { JsonSchema } from "../schema/json-schema.ts";
import type { DecisionEvent, Handover } from "./decision.ts";
import type { ExampleMatch } from "./example.ts";
import type { Message, Source, WithheldCall } from "./message.ts";

/** A tool as the model sees it. */
export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonSchema;
}

/** Whether the model may call a tool, must not, must call one, or must call a named one. */
export type ToolChoice = "auto" | "none" | "required" | { name: string };

/** How tokens are picked, and when a turn stops. */
export interface SamplingOptions {
  /** The most tokens in one turn. Default 1,024, or 2,048 when thinking; the context may leave fewer. */
  maxTokens?: number;
  /** Default 0, which always takes the likeliest token. Thinking is sampled by default, since it would loop. */
  temperature?: number;
  topP?: number;
  topK?: number;
  minP?: number;
  seed?: number;
  /** Above 1, recent tokens become less likely in free text. */
  repeatPenalty?: number;
  /** From -2 to 2, taken off the logits of recent tokens in free text. Default 0, and 1.5 while thinking. */
  presencePenalty?: number;
}

/** One turn's input, in plain JSON so that it can cross to another process. */
export interface ModelRequest {
  /** At most one system message, and that first. */
  messages: Message[];
  tools: ToolSpec[];
  toolChoice: ToolChoice;
  /** Makes the answer a JSON value of this schema. */
  schema?: JsonSchema;
  thinking: boolean;
  stop: string[];
  sampling: SamplingOptions;
  /** The caller will send this turn's results next, so its cached tokens should be kept. */
  continues?: boolean;
  /** It branches off a conversation that will go on too, so it should work on a copy of the cached tokens. */
  forks?: boolean;
  /** False leaves the calls to the model alone: no grammar, and no guide. */
  grammar?: boolean;
  /** Asks for `prompt` and `speed` events. */
  trace?: boolean;
  /** Whether calls are checked. Only a model with `handlesChecks` is given this and the next three. */
  checks?: boolean;
  /** What "tomorrow" is counted from, in ISO 8601. */
  now?: string;
  /** By tool, where it is declared. */
  sideEffects?: Record<string, Effect>;
  /** How the examples match the newest message, and then each before it that a question has left open. */
  exampleMatches?: ExampleMatch[];
}

/** Token counts of a turn or a run. */
export interface Usage {
  /** The prompt's tokens, cached ones included. */
  inputTokens: number;
  /** The part of the prompt that did not have to be evaluated. */
  cachedTokens: number;
  outputTokens: number;
}

/** A piece of the model's output. A call is as written, and not yet checked against its tool. */
export type OutputEvent =
  | { type: "text" | "reasoning"; text: string }
  | { type: "call"; name: string; args: unknown; confidence?: number; sources?: Record<string, Source> }
  | { type: "malformed-call"; name?: string; problem: string };

/** Exactly what a local model was given: the conversation, or a worksheet of the guide. */
export interface PromptEvent {
  type: "prompt";
  purpose: "turn" | "guide";
  prompt: string;
  /** In GBNF. With a `trigger`, it binds only what follows that text. */
  grammar?: string;
  trigger?: string;
}

/**
 * How fast a local model worked during a turn, measured beside the weights. Turns that run at the same time count each
 * other's work too.
 */
export interface SpeedEvent {
  type: "speed";
  /** Tokens that were evaluated in batches: the prompt, the texts that were scored, and text that a grammar forced. */
  reading: { tokens: number; ms: number };
  /** Tokens that the model chose, each after the one before. */
  writing: { tokens: number; ms: number };
}

/** What a tool does. A `control` tool ends the run, and a `delegate` one hands a task to an agent, whose own calls are checked. */
export type Effect = "read" | "write" | "control" | "delegate";

/** A call that the checks held back. */
export type WithheldEvent = { type: "withheld" } & WithheldCall;

/** What a turn emits: its output, then one `finish`. */
export type ModelEvent =
  | PromptEvent
  | SpeedEvent
  | OutputEvent
  | WithheldEvent
  | DecisionEvent
  | ({
      type: "finish";
      reason: "stop" | "length";
      usage: Usage;
      raw?: string;
      stopSequence?: string;
    } & Handover);

/** What is loaded, and where it runs. */
export interface ModelInfo {
  model: string;
  format: string;
  device: string;
  contextSize: number;
}

/** Something that takes one turn of a conversation. */
export interface Model<Info extends ModelInfo = ModelInfo> {
  readonly info: Info;
  /** Whether it follows a request's `checks` itself. For any other model, the engine runs them. */
  readonly handlesChecks?: boolean;
  turn(request: ModelRequest, signal?: AbortSignal): AsyncIterable<ModelEvent>;
  /** How many tokens the request's prompt has. */
  countTokens(request: ModelRequest): Promise<number>;
  /** A unit vector for each text, from a separate embedding model. Absent if there is none. */
  embed?(texts: readonly string[], signal?: AbortSignal): Promise<number[][]>;
  dispose(): Promise<void>;
}

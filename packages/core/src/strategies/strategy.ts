import type { Calibration } from "../checks/confidence.ts";
import type { Runtime } from "../decoder/runtime.ts";
import type { Speedometer } from "../decoder/speedometer.ts";
import type { ChatTemplate } from "../formats/chat-template.ts";
import type { Format } from "../formats/format.ts";
import type { ModelRequest } from "../model/model.ts";
import type { LiveEvent, Proposal } from "../model/turn.ts";

/** How a local model decides what to call. */
export interface Strategy {
  /** How its calls are written in the conversation. */
  readonly format: Format;
  /** Turns what it knows of a call into a confidence. */
  readonly calibration: Calibration;
  /** How many tokens the request's prompt has. */
  countTokens(request: ModelRequest): number;
  /** Takes one turn. It yields text as it is written, and returns the calls that it proposes, each with its `logProb`. */
  propose(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<LiveEvent, Proposal>;
  /** For the checks: the log-probability that a text follows a recurring lead and a context. */
  score(
    question: readonly [lead: string, context: string, text: string],
    signal?: AbortSignal,
  ): Promise<number>;
}

/** The loaded model that a Strategy works on. */
export interface StrategyContext {
  runtime: Runtime;
  template: ChatTemplate;
  /** The format that the user named. */
  format?: string | Format;
  /** Whether tokens that the prompt makes likely are drafted. Default true. */
  speculation?: boolean;
  speedometer?: Speedometer;
}

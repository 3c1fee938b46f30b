import type { Call, Message } from "../model/message.ts";
import type { ToolSpec } from "../model/model.ts";

/** What a judge holds of a call. */
export interface Rating {
  /** The probability that the tool and all of its values are what the user wants now. */
  confidence?: number;
  /** `sure` is a trained judge's certainty that no such action is wanted. `likely` is another model's no. */
  unwanted?: "sure" | "likely";
}

/** Answers the guard's questions of meaning, about conversations with one list of tools. */
export interface Judge {
  /** Whether it was trained on them. Only then is it asked about reads and answers. */
  readonly trained: boolean;
  /** Rates the last call of the last message. `writes` says that the call may change something. */
  rateCall(messages: readonly Message[], call: Call, writes: boolean): Promise<Rating>;
  /** The probability that the answer in the last message is the right turn. */
  rateAnswer(messages: readonly Message[]): Promise<number | undefined>;
  /** Whether the answer in the last message claims an action that did not run. */
  findsClaim(messages: readonly Message[]): Promise<boolean>;
  /** Whether the user's last message agrees to the calls that wait for it. */
  findsConsent(messages: readonly Message[]): Promise<boolean>;
  /** Whether a tool that declares no side effects surely has none. */
  findsHarmless(messages: readonly Message[], tool: ToolSpec): Promise<boolean>;
}

import type { AgentAction, AgentStep, Engine, FinishReason, Message, Progress, Question } from "@gerbil/core";

/** The state that an agent hook returns. */
export interface AgentState {
  /** The calls, results and answer of the newest run. */
  steps: AgentStep[];
  /** The final answer of the newest run. It is empty until there is one. */
  answer: string;
  /** What became of the newest run's calls that may change something. Show it beside `answer`. */
  actions: AgentAction[];
  /** Why the newest run ended, such as `length` for an answer that was cut off. It is null unless the run finished. */
  finishReason: FinishReason | null;
  /** Whether the newest run was stopped. `answer` is then the text so far. */
  stopped: boolean;
  /** The text of the model's current turn, which grows as the model writes. */
  streamingText: string;
  /** Whether a run is in progress. It stays true while the run waits for a person. */
  isRunning: boolean;
  /** The approval or input that the run waits for, until `respond` answers it. */
  question: Question | null;
  /** Whether the model is loaded. */
  isReady: boolean;
  /** The progress of the model's download or load. It is null at other times. */
  progress: Progress | null;
  /** Sentences about the load for the user, such as that the model will be slow on this device. */
  notices: string[];
  /** The message of the latest failure of a run or a load, or null. */
  error: string | null;
  /** Which model is loaded, and on which device. It is null until then. */
  info: Engine["info"] | null;
  /** The conversation, as `chat.history` gives it, and the message that is being answered. */
  messages: Message[];
}

export type Show = (change: Partial<AgentState>) => void;

export const blank: Pick<
  AgentState,
  "steps" | "actions" | "answer" | "finishReason" | "stopped" | "streamingText" | "question" | "error"
> = {
  steps: [],
  actions: [],
  answer: "",
  finishReason: null,
  stopped: false,
  streamingText: "",
  question: null,
  error: null,
};

export const unstarted: typeof blank & Pick<AgentState, "isRunning" | "messages"> = {
  ...blank,
  isRunning: false,
  messages: [],
};

export const unloaded: Pick<AgentState, "isReady" | "progress" | "notices" | "info"> = {
  isReady: false,
  progress: null,
  notices: [],
  info: null,
};

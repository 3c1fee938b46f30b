import type { CallFailure, ErrorCode } from "../errors.ts";
import type { Message } from "../model/message.ts";
import type { Turn } from "../model/turn.ts";

// Stores keep these entries, so every later release has to read them. Add kinds and optional fields; change none.

/** The first entry of a run. */
export interface InputEntry {
  /** Identifies the entry. */
  kind: "input";
  /** The conversation that the run begins with. */
  messages: Message[];
  /** The name of the agent. */
  agent?: string;
  /** When the run began, in milliseconds since the Unix epoch. */
  time?: number;
  /** The input of an agent with a handler. */
  value?: unknown;
  /** The run's options that can be saved as JSON. */
  settings?: object;
  /** The run's `metadata` option. */
  metadata?: unknown;
}

/** The entry that records how a call ended. */
export interface ResultEntry {
  /** Identifies the entry. */
  kind: "result";
  /** The id of the call. */
  callId: string;
  /** The text that the model reads. */
  content: string;
  /** Why the call was refused or failed. */
  failure?: CallFailure;
  /** For `rate_limited`, the milliseconds until the tool may be called again. */
  retryAfterMs?: number;
  /** When the call ended, in milliseconds since the Unix epoch. */
  time: number;
  /** The tool's value. It is saved if code or a next tool uses it, or if it is the run's output. */
  value?: unknown;
  /** The tool that runs next, as the call `callId/next`. */
  next?: string;
  /** Marks the result of `finish`, after which no call runs. */
  ends?: true;
}

/** What a person is asked: to approve a call, or for input. */
export type Asked = { tool: string; args: unknown } | { prompt: string; options?: string[] };

/**
 * One entry of a run's stack, which is the append-only log that a Store saves. Entries are plain JSON. Later
 * releases may add kinds.
 */
export type StackEntry =
  | InputEntry
  /**
   * A truncation. From here on, the model sees at most `limits[callId]` characters of each of these calls'
   * results, and none of the `hidden` oldest messages.
   */
  | { kind: "fit"; limits: Record<string, number>; hidden?: number }
  /** The tools that the model is shown, when there are too many to show all. */
  | { kind: "shown"; tools: string[] }
  /** A model turn. `last` marks the turn that reached `maxSteps`, and `reads` names its tools that change nothing. */
  | ({ kind: "turn"; last: boolean; reads?: string[] } & Turn)
  /** A question for a person. An approval has its call's id, and `ctx.askHuman` is numbered like a call. */
  | { kind: "question"; callId: string; asked: Asked }
  /** An answer, which is `late` if it came through `resume`. Without `answer`, nobody could give one. */
  | { kind: "answer"; callId: string; answer?: unknown; late?: true }
  /**
   * A call that a tool or a handler made. Its id is the parent's id, a slash and a sequence number. `reads`
   * marks a tool that changes nothing.
   */
  | { kind: "use"; callId: string; parent: string; name: string; args: unknown; reads?: true }
  /** The result of `ctx.generate`, which is numbered like a call. */
  | { kind: "generated"; callId: string; prompt?: unknown; text: string }
  /** A tool is about to run. */
  | { kind: "started"; callId: string; time: number }
  /** The call will start again, because it waits for a person or was aborted and is safe to repeat. */
  | { kind: "suspended"; callId: string }
  | ResultEntry
  /** An entry of the agent or the branch that this call runs. */
  | { kind: "nested"; callId: string; entry: StackEntry }
  /** The run was resumed, with these options. */
  | { kind: "resumed"; time: number; settings?: object }
  /** The run finished or failed. */
  | {
      kind: "ended";
      status: "done" | "failed";
      time: number;
      output?: unknown;
      error?: string;
      code?: ErrorCode;
    };

export type EntryOf<Kind extends StackEntry["kind"]> = Extract<StackEntry, { kind: Kind }>;
export type TurnEntry = EntryOf<"turn">;

/** The parent of the calls that an agent's handler makes. */
export const handlerId = "handler";

/** Outside a nested stack, its calls go by the id of the call that runs it, this mark and their own id. */
export const nestingMark = ">";

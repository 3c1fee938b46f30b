import type { Example } from "../model/example.ts";
import type { Message } from "../model/message.ts";
import type { Tool } from "../tools/normalise.ts";

/** A right call. */
export interface ExpectedCall {
  name: string;
  /** The accepted values of each argument. Inside an object, each key again has a list. Absent if any are right. */
  args?: Record<string, Accepted>;
}

export interface Accepted {
  values: unknown[];
  omittable: boolean;
}

/** A prompt, and the calls that the model's next turn should make. */
export interface Case {
  id: string;
  file: string;
  /** The heading that it is also counted under. */
  kind?: string;
  prompt: Message[];
  tools: Tool[];
  examples?: Example[];
  /** What its "tomorrow" is counted from, in place of the option. */
  now?: string;
  /** In any order. Empty if the model should answer; `any` if every call is right. */
  calls: ExpectedCall[] | "any";
  /** The calls as the file has them. */
  written: unknown;
}

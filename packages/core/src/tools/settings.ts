import type { ToolExample } from "../model/example.ts";
import type { Guards } from "./misspelt-guards.ts";

/** A value whose type is not known from a schema. You may annotate it with any type. */
// biome-ignore lint/suspicious/noExplicitAny: without a typed schema, a tool annotates its own arguments
export type UntypedArgs = any;

/** The definition of a tool, apart from its function. */
export interface ToolSettings<Args = UntypedArgs> {
  /** The name that the model calls it by: 1 to 128 letters, digits or any of `_ . : / -`. */
  name: string;
  /** What the tool does. The model chooses tools by this text, so say it in the first sentence. */
  description: string;
  /**
   * The schema of the arguments: a JSON Schema as an object or text, Zod or another Standard Schema, or a
   * list of `{ name, type, description, required, default }`. Default: the argument names in the function's
   * source.
   */
  parameters?: unknown;
  /** Example prompts for this tool as users would write them, with the arguments that they should lead to. */
  examples?: readonly ToolExample[];
  /**
   * What running the tool does. Calls that are `none` or `read` run concurrently within a turn, and only
   * those are repeated after a crash. If it is left out, the tool is assumed to be able to change something.
   */
  sideEffects?: "none" | "read" | "write" | "execute";
  /**
   * Which agents may use the tool. An agent must list a `restricted` tool. For an `admin` tool, it must also
   * have `admin: true`. Default: `"public"`.
   */
  permission?: "public" | "restricted" | "admin";
  /** The maximum number of calls in any minute, for each agent. Default: no limit. */
  rateLimit?: number;
  /**
   * The time limit of a call, in milliseconds. The clock stops while the tool waits for the model or a
   * person. 0 means no limit. Default: 60,000.
   */
  timeoutMs?: number;
  /**
   * Whether a person must approve a call first, as a boolean or a function of the arguments. Without an
   * `approve` option, a kernel's run waits, and `generateWithTools` and `chat` deny the call. Default: false.
   */
  needsApproval?: boolean | ((args: Args) => boolean | Promise<boolean>);
  /**
   * The name of a tool that runs directly after this one, without a model turn. Its arguments are this tool's
   * value if that is an object, and otherwise `{ input: value }`. The caller gets the last tool's result.
   */
  nextTool?: string;
}

/** The settings that guard a tool. */
export const toolGuards: Guards = {
  needsApproval: /ap+rov|confirm|consent|humaninthe|^(?:is)?(?:dangerous|destructive)$/,
  permission:
    /permission|^perms?$|^(?:is|requires?|needs?)?(?:admin|restricted)(?:only)?$|^access(?:level)?$/,
  rateLimit: /ratelimit|throttle|^maxcalls|perminute/,
  timeoutMs: /^timeout|^timelimit/,
  sideEffects: undefined,
};

import type { ToolInput } from "../engine/tool.ts";
import type { Example } from "../model/example.ts";
import type { Tool } from "../tools/normalise.ts";
import type { ExpectedCall } from "./case.ts";
import type { JobHooks } from "./job-hooks.ts";

/** What a tool gives for the arguments that `when` lists, or for any. */
export interface CannedResult {
  when?: ExpectedCall["args"];
  result?: unknown;
  error?: string;
}

export interface JobTool {
  tool: Tool;
  results: CannedResult[];
}

/** Some messages in one new chat with an application, and what should come of them. */
export interface Job {
  id: string;
  kind?: string;
  system?: string;
  tools: JobTool[];
  examples?: Example[];
  say: string[];
  /** Each has to run without an error. Arguments that they do not list are free. */
  calls: ExpectedCall[];
  /** The last answer matches all of `says` and none of `never`. */
  says: RegExp[];
  never: RegExp[];
  asks: boolean;
  /** The calls as the file has them. */
  written: unknown;
  /** Set if the real tools run. With `anyCalls`, the job lists no calls, and its check alone judges them. */
  live?: JobHooks & { tools: ToolInput[]; anyCalls: boolean };
}

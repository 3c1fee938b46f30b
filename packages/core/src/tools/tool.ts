import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { StackEntry } from "../agent/stack.ts";
import type { Engine } from "../engine/engine.ts";
import type { GenerationOptions } from "../engine/options.ts";

// biome-ignore lint/suspicious/noExplicitAny: without a typed schema, a tool annotates its own arguments
export type UntypedArgs = any;

/** What a running tool can reach. */
export interface ToolContext {
  /** Asks the run's model for text. The tool's timeout stands still meanwhile. */
  generate(prompt: string, options?: GenerationOptions): Promise<string>;
  /** The run's engine. Its calls end when `signal` aborts. */
  readonly engine: Engine;
  /** Aborts when the run is aborted or the tool times out. */
  readonly signal: AbortSignal;
  readonly callId: string;
  /** The run so far. */
  readonly stack: readonly StackEntry[];
}

/** Everything about a tool but its function. */
export interface ToolSettings<Args = UntypedArgs> {
  name: string;
  description: string;
  /** JSON Schema (object or text), Zod or any Standard Schema, or a list of parameters. */
  parameters?: unknown;
  /** What running it does to the world. A tool that writes or executes is repeated less readily. */
  sideEffects?: "none" | "read" | "write" | "execute";
  /** Default `public`. An `admin` tool is offered only in a run with `admin: true`. */
  permission?: "public" | "restricted" | "admin";
  /** The most calls in any minute. */
  rateLimit?: number;
  /** Default 60,000; 0 lifts it. */
  timeoutMs?: number;
  /** Whether the run's `approve` must agree first. Without an `approve`, the call is denied. */
  needsApproval?: boolean | ((args: Args) => boolean | Promise<boolean>);
}

/** A function that the model may call. A result that is not a string reaches the model as JSON. */
export interface AgentTool extends ToolSettings {
  execute(args: UntypedArgs, ctx?: ToolContext): unknown;
}

/** A tool wherever one is taken: `handler` may stand for `execute`. */
export type ToolInput =
  AgentTool | (ToolSettings & { handler(args: UntypedArgs, ctx?: ToolContext): unknown });

type ArgsOf<Parameters> = Parameters extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Parameters>
  : UntypedArgs;

type Run<Parameters> = (args: ArgsOf<Parameters>, ctx: ToolContext) => unknown;

/** Declares a tool, inferring the type of its arguments from a Zod or other Standard Schema. */
export function defineTool<Parameters = unknown>(
  tool: ToolSettings<ArgsOf<Parameters>> & { parameters?: Parameters } & (
      | { execute: Run<Parameters> }
      | { handler: Run<Parameters> }
    ),
): AgentTool {
  return ("execute" in tool ? tool : { ...tool, execute: tool.handler }) as AgentTool;
}

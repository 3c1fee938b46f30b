import type { StackEntry } from "../run-log/entries.ts";
import type { SharedState } from "../store/shared-state.ts";
import type { Store } from "../store/store.ts";
import type { ToolSettings, UntypedArgs } from "../tools/settings.ts";
import type { Agent } from "./agent.ts";
import type { Engine } from "./engine.ts";
import type { GenerationOptions } from "./options.ts";
import type { KernelView } from "./registry.ts";
import type { ArgsOf } from "./tool-args.ts";

/** The second argument of a tool's `execute`, usually named `ctx`. */
export interface ToolContext {
  /** Generates text with the run's model. The tool's timeout is paused meanwhile. */
  generate(prompt: string, options?: GenerationOptions): Promise<string>;
  /**
   * The run's engine. Its requests are aborted with `signal`, and the runs that it starts inherit `approve`.
   */
  readonly engine: Engine;
  /** Aborts when the run is aborted or the tool times out. */
  readonly signal: AbortSignal;
  /**
   * Calls another of the agent's tools through the Gate, and returns that tool's value. It throws a
   * ToolCallError if the call is refused or fails.
   */
  useTool(name: string, args?: object): Promise<UntypedArgs>;
  /**
   * Asks a person and returns the answer. `options` are suggested answers. If the run has to wait, the tool
   * is abandoned and starts again from the top when the run resumes. It throws if there is nobody to ask.
   */
  askHuman<Answer = string>(
    question: string | { prompt: string; options?: readonly string[] },
  ): Promise<Answer>;
  /** Returns the key-value state under a namespace, which all tools, agents and runs of the store share. */
  state(namespace: string): SharedState;
  /** The store that holds the runs, shared state and artifacts. */
  readonly store: Store;
  /** Lists the registered tools and agents. */
  readonly kernel: KernelView;
  /** The id of the run. */
  readonly runId: string;
  /**
   * The id of this call. It stays the same when the call starts again, so together with `runId` it is an
   * idempotency key.
   */
  readonly callId: string;
  /** The agent that made the call. In `generateWithTools` and `chat`, it is an agent named "default". */
  readonly agent: Agent;
  /** The values of the kernel's `env` option. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** A copy of the run's entries so far. */
  readonly stack: readonly StackEntry[];
}

/** A function that the model may call, with its name, description, parameters and policy. */
export interface AgentTool extends ToolSettings {
  /**
   * Runs the tool with validated arguments. It may be async. A result that is not a string reaches the model
   * as JSON. If it throws, the model reads the error's message and the run continues.
   */
  execute(args: UntypedArgs, ctx?: ToolContext): unknown;
}

/** A tool in either form that Gerbil accepts: `handler` is an alias of `execute`. */
export type ToolInput =
  AgentTool | (ToolSettings & { handler(args: UntypedArgs, ctx?: ToolContext): unknown });

/**
 * A tool's function. It is declared as a method, so that it may annotate its arguments more narrowly than the
 * schema does.
 */
type Run<Parameters> = { run(args: ArgsOf<Parameters>, ctx: ToolContext): unknown }["run"];

/**
 * Defines a tool, and infers the type of its arguments from `parameters`. That works for Zod or another
 * Standard Schema, and for a JSON Schema or a parameter list that is written inline or `as const`.
 */
export function defineTool<const Parameters = unknown>(
  tool: ToolSettings<ArgsOf<Parameters>> & { parameters?: Parameters } & (
      | { execute: Run<Parameters> }
      | { handler: Run<Parameters> }
    ),
): AgentTool {
  return ("execute" in tool ? tool : { ...tool, execute: tool.handler }) as AgentTool;
}

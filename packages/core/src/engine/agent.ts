import { GerbilError } from "../errors.ts";
import { isRecord } from "../schema/json-schema.ts";
import { refuseMisspeltGuards } from "../tools/misspelt-guards.ts";
import type { UntypedArgs } from "../tools/settings.ts";
import { toolGuards } from "../tools/settings.ts";
import { checkNumber } from "./check-number.ts";
import type { Engine } from "./engine.ts";
import type { ToolContext, ToolInput } from "./tool.ts";

/** The argument of an agent's `handler`: a tool's context, plus the input of the run. */
export interface AgentContext extends ToolContext {
  /** The input that was passed to `kernel.run`, after a round trip through JSON. */
  readonly input: UntypedArgs;
}

/** The definition of an agent. */
export interface AgentOptions {
  /** The name that the agent is registered and run by. */
  name: string;
  /** What the agent is for. Agents that may call it are shown this text. */
  description?: string;
  /** The only tools that the agent may use, or their registered names. Default: the kernel's public tools. */
  tools?: readonly (ToolInput | string)[];
  /** Lets the agent use the `admin` tools that it lists. Default: false. */
  admin?: boolean;
  /**
   * The names of the agents that it may run with `call_agent`. Default: all agents, except that only an admin
   * agent may call another admin agent.
   */
  agents?: readonly string[];
  /** The agent's system prompt. */
  instructions?: string;
  /** An engine, or a model name that the kernel passes to its `load` option. Default: the kernel's engine. */
  model?: Engine | string;
  /**
   * A JSON Schema or Zod schema for the result. With one, the run's `output` is a validated value, not text.
   */
  output?: unknown;
  /** The maximum number of model turns in a run, unless the run sets its own. Default: 5. */
  maxSteps?: number;
  /** A function that drives the agent in place of a model. Its return value is the run's output. */
  handler?(ctx: AgentContext): unknown;
}

const settingTypes = { admin: "boolean", description: "string", instructions: "string", handler: "function" };

const guards = {
  tools: /^(?:allow|enabled|only).*tools$|^tools?(?:names|list)$/,
  agents: /^(?:allow|sub).*agents$/,
  maxSteps: /^max(?:turns|iterations)$/,
  "needsApproval on its tools": toolGuards.needsApproval,
};

/**
 * A named set of tools and instructions that a Kernel can run. A model or a `handler` function drives it. An
 * agent cannot be changed after it is created.
 */
export class Agent {
  /** The name that the agent is registered and run by. */
  readonly name: string;
  /** What the agent is for. */
  readonly description: string | undefined;
  /** The names of the agents that it may call, if they are restricted. */
  readonly agents: AgentOptions["agents"];
  /** Its tools or their registered names. If this is undefined, it gets the kernel's public tools. */
  readonly tools: AgentOptions["tools"];
  /** Whether it may use the `admin` tools that it lists. */
  readonly admin: boolean;
  /** Its system prompt. */
  readonly instructions: string | undefined;
  /** Its engine or the name of its model, if it does not use the kernel's engine. */
  readonly model: AgentOptions["model"];
  /** The schema of its output, if it has one. */
  readonly output: unknown;
  /** The maximum number of model turns in a run, if it was set. */
  readonly maxSteps: number | undefined;
  /** The function that drives it in place of a model, if it has one. */
  readonly handler: AgentOptions["handler"];

  /** Creates an agent. It throws `invalid_option` if an option is invalid. */
  constructor(options: AgentOptions) {
    if (!isRecord(options) || typeof options.name !== "string" || !options.name.trim())
      throw new GerbilError("invalid_option", "An agent needs a name.");
    const fail = (problem: string): never => {
      throw new GerbilError("invalid_option", `Agent ${JSON.stringify(options.name)}: ${problem}.`);
    };
    for (const [setting, type] of Object.entries(settingTypes))
      if (options[setting] !== undefined && typeof options[setting] !== type)
        fail(`${setting} must be a ${type}`);
    if (options.tools !== undefined && !Array.isArray(options.tools))
      fail("tools must be a list of tools or their names");
    if (
      options.agents !== undefined &&
      !(Array.isArray(options.agents) && options.agents.every((name) => typeof name === "string"))
    )
      fail("agents must be a list of names");
    refuseMisspeltGuards(`Agent ${JSON.stringify(options.name)}`, options, guards);
    checkNumber("maxSteps", options.maxSteps, { min: 1, whole: true });
    this.name = options.name;
    this.description = options.description;
    this.agents = options.agents && Object.freeze([...options.agents]);
    this.tools = options.tools && Object.freeze([...options.tools]);
    this.admin = options.admin === true;
    this.instructions = options.instructions;
    this.model = options.model;
    this.output = options.output;
    this.maxSteps = options.maxSteps;
    this.handler = options.handler;
    Object.freeze(this);
  }
}

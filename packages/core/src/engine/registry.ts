import { namedBuiltins } from "#builtins";
import { GerbilError } from "../errors.ts";
import { RateLimiter } from "../gate/rate-limiter.ts";
import type { ToolSpec } from "../model/model.ts";
import type { AgentEvent } from "../run-log/events.ts";
import { toSchema } from "../schema/schema.ts";
import { MemoryStore } from "../store/memory-store.ts";
import type { Store } from "../store/store.ts";
import { normaliseTool, normaliseTools, type Tool } from "../tools/normalise.ts";
import type { ToolSettings } from "../tools/settings.ts";
import { Agent, type AgentOptions } from "./agent.ts";
import type { Engine } from "./engine.ts";
import type { ToolContext } from "./tool.ts";

/** A registered tool as `kernel.tools` lists it, without its function. */
export type ToolListing = ToolSpec &
  Pick<ToolSettings, "permission" | "sideEffects"> & {
    /** Whether any of its calls may need approval. */
    needsApproval: boolean;
  };

/** A tool whose function takes a ToolContext. */
export type RunnableTool = Tool<ToolContext>;

/** The read-only view of a Kernel that a tool gets as `ctx.kernel`. */
export interface KernelView {
  /** Lists all registered tools, or only those that the given agent may use. */
  tools(agent?: string | AgentOptions): ToolListing[];
  /** Lists all registered agents. */
  agents(): Agent[];
}

interface RegistryOptions extends Partial<Pick<Registry, "env" | "store" | "onEvent" | "kernel">> {
  /** The engine that an agent runs on. */
  engineFor?(agent: Agent): Promise<Engine>;
}

/** Registered tools and agents, with their policy and Store. A Kernel has one, and so has an Engine without a Kernel. */
export class Registry {
  readonly rateLimiter: RateLimiter = new RateLimiter();
  readonly tools: Map<string, RunnableTool> = new Map();
  readonly agents: Map<string, Agent> = new Map();
  readonly store: Store;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Receives every run's events. */
  readonly onEvent: ((event: AgentEvent) => void) | undefined;
  readonly kernel: KernelView;
  readonly hasKernel: boolean;
  /** Absent without a Kernel, where there are no agents. */
  readonly engineFor: RegistryOptions["engineFor"];
  readonly #warned = new Set<string>();

  constructor({ env = {}, store = new MemoryStore(), onEvent, kernel, engineFor }: RegistryOptions = {}) {
    if (typeof store?.append !== "function")
      throw new GerbilError(
        "invalid_option",
        "That is not a Store. Pass a SqliteStore, an IndexedDbStore or a MemoryStore.",
      );
    this.env = Object.freeze({ ...env });
    this.store = store;
    this.onEvent = onEvent;
    this.kernel = kernel ?? { tools: (agent) => this.list(agent), agents: () => [] };
    this.hasKernel = kernel !== undefined;
    this.engineFor = engineFor;
  }

  addAgent(agent: Agent | AgentOptions): void {
    const checked = new Agent(agent);
    if (this.agents.has(checked.name))
      throw new GerbilError(
        "invalid_option",
        `An agent named "${checked.name}" is registered already. Rename one of them.`,
      );
    if (checked.output !== undefined) toSchema(checked.output);
    // A name may be registered later.
    normaliseTools(checked.tools?.filter((tool) => typeof tool !== "string") ?? [], { runnable: false });
    this.agents.set(checked.name, agent instanceof Agent ? agent : checked);
  }

  agent(name: string): Agent {
    const agent = this.agents.get(name);
    if (agent) return agent;
    throw new GerbilError(
      "agent_not_found",
      `There is no agent named ${JSON.stringify(name)}. The agents are: ${[...this.agents.keys()].join(", ") || "none"}.`,
    );
  }

  /** A registered agent, or any other. By default one without a list. */
  identity(agent: string | AgentOptions = { name: "default" }): Agent {
    return typeof agent === "string" ? this.agent(agent) : new Agent(agent);
  }

  list(agent?: string | AgentOptions): ToolListing[] {
    const tools = agent === undefined ? [...this.tools.values()] : this.grant(this.identity(agent)).tools;
    return tools.map(({ spec, settings: { permission = "public", sideEffects, needsApproval } }) => ({
      ...structuredClone(spec),
      permission,
      sideEffects,
      needsApproval: Boolean(needsApproval),
    }));
  }

  add(input: unknown): void {
    const [tool] = this.normalise([input], true) as [RunnableTool];
    const { name } = tool.spec;
    if (this.tools.has(name))
      throw new GerbilError(
        "invalid_tool",
        `A tool named "${name}" is registered already. Rename one of them.`,
      );
    refuseCycles([tool, ...this.tools.values()], [tool]);
    this.tools.set(name, tool);
  }

  /** Normalises tools or their names, and gives each of their warnings once. */
  normalise(
    inputs: unknown,
    runnable: boolean,
    registered: ReadonlyMap<string, RunnableTool> = this.tools,
  ): RunnableTool[] {
    // A nested run can name only what its parent has.
    const builtin = (input: unknown): unknown =>
      typeof input === "string" && registered === this.tools && !registered.has(input)
        ? (namedBuiltins().find(({ name }) => name === input) ?? input)
        : input;
    const tools = normaliseTools(Array.isArray(inputs) ? inputs.map(builtin) : inputs, {
      runnable,
      registered,
    });
    refuseCycles(tools, tools);
    for (const warning of tools.flatMap(({ warnings }) => warnings)) {
      if (this.#warned.has(warning)) continue;
      this.#warned.add(warning);
      console.warn(`gerbil: ${warning}`);
    }
    return tools;
  }

  /** The tools that an agent may see and use, and whether some other tool has a name. */
  grant(
    agent: Agent,
    registered: ReadonlyMap<string, RunnableTool> = this.tools,
  ): { tools: RunnableTool[]; isForbidden(name: string): boolean } {
    const listed = agent.tools && this.normalise(agent.tools, true, registered);
    const tools = listed
      ? listed.filter(({ settings }) => agent.admin || settings.permission !== "admin")
      : [...registered.values()].filter(({ settings }) => (settings.permission ?? "public") === "public");
    const has = (some: readonly Tool[], name: string): boolean => some.some(({ spec }) => spec.name === name);
    return {
      tools: tools.map((tool) => this.#forAgent(tool, agent)),
      isForbidden: (name) => !has(tools, name) && (this.tools.has(name) || has(listed ?? [], name)),
    };
  }

  /** A tool with the parameters that it has for one agent. */
  #forAgent(tool: RunnableTool, agent: Agent): RunnableTool {
    const parameters = tool.traits.parametersFor?.(agent, [...this.agents.values()]);
    if (!parameters) return tool;
    const { spec, schema } = normaliseTool({ ...tool.spec, parameters }, { runnable: false });
    return { ...tool, spec, schema };
  }
}

function refuseCycles(tools: readonly Tool[], starts: readonly Tool[]): void {
  for (const start of starts) {
    const path = [start.spec.name];
    for (
      let next = start.settings.nextTool;
      next !== undefined;
      next = tools.find(({ spec }) => spec.name === next)?.settings.nextTool
    ) {
      if (path.includes(next))
        throw new GerbilError(
          "invalid_tool",
          `nextTool makes a cycle: ${[...path, next].join(" → ")}. Break it.`,
        );
      path.push(next);
    }
  }
}

import type { AgentEvent } from "../agent/events.ts";
import { GerbilError } from "../errors.ts";
import { Gate } from "../gate/gate.ts";
import { normaliseTools, type Tool } from "../tools/normalise.ts";
import type { Agent } from "./agent.ts";

/** Registered tools, with the Gate that they all pass. A Kernel has one, and so has an Engine that is in no Kernel. */
export class Registry {
  readonly gate: Gate = new Gate();
  readonly tools: Map<string, Tool> = new Map();
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Hears every run's events. */
  readonly onEvent: ((event: AgentEvent) => void) | undefined;
  readonly #warned = new Set<string>();

  constructor({ env = {}, onEvent }: Partial<Pick<Registry, "env" | "onEvent">> = {}) {
    this.env = Object.freeze({ ...env });
    this.onEvent = onEvent;
  }

  add(input: unknown): void {
    const [tool] = this.normalise([input], true) as [Tool];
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
  normalise(inputs: unknown, runnable: boolean, registered: ReadonlyMap<string, Tool> = this.tools): Tool[] {
    const tools = normaliseTools(inputs, { runnable, registered });
    refuseCycles(tools, tools);
    for (const { warning } of tools) {
      if (!warning || this.#warned.has(warning)) continue;
      this.#warned.add(warning);
      console.warn(`gerbil: ${warning}`);
    }
    return tools;
  }

  /** The tools that an agent may see and use, and whether some other tool has a name. */
  grant(
    agent: Agent,
    registered: ReadonlyMap<string, Tool> = this.tools,
  ): { tools: Tool[]; isWithheld(name: string): boolean } {
    const listed = agent.tools && this.normalise(agent.tools, true, registered);
    const tools = listed
      ? listed.filter(({ settings }) => agent.admin || settings.permission !== "admin")
      : [...registered.values()].filter(({ settings }) => (settings.permission ?? "public") === "public");
    const has = (some: readonly Tool[], name: string): boolean => some.some(({ spec }) => spec.name === name);
    return {
      tools,
      isWithheld: (name) => !has(tools, name) && (this.tools.has(name) || has(listed ?? [], name)),
    };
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

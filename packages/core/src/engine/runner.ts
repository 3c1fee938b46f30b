import { anySignal } from "../abort.ts";
import type { AgentEvent } from "../agent/events.ts";
import { Journal } from "../agent/journal.ts";
import { type LoopOptions, runLoop } from "../agent/loop.ts";
import { Stack, type TurnEntry } from "../agent/stack.ts";
import { type AgentStep, messagesOf, stepsOf, usageOf } from "../agent/views.ts";
import { GerbilError } from "../errors.ts";
import type { CallSite } from "../gate/call-site.ts";
import { Agent } from "../kernel/agent.ts";
import { Registry } from "../kernel/registry.ts";
import type { Message } from "../model/message.ts";
import type { Model, Usage } from "../model/model.ts";
import { newId } from "../model/take-turn.ts";
import { ToolFinder } from "../search/tool-finder.ts";
import { MemoryStore } from "../store/memory-store.ts";
import type { Tool } from "../tools/normalise.ts";
import type { ToolInput } from "../tools/tool.ts";
import type { Engine } from "./engine.ts";
import { modelForTool } from "./model-for-tool.ts";
import { checkNumber, type GenerationOptions, requestSettings } from "./options.ts";

/** Why a turn or a run ended. */
export type FinishReason = "stop" | "length" | "tool_calls" | "max_steps";

/** Options of any run. */
export interface RunSettings extends GenerationOptions, LoopOptions {}

/** Options of `generateWithTools`. */
export interface RunOptions extends RunSettings {
  /** Tools, or the names of those in the engine's Kernel. All count as listed. */
  tools: readonly (ToolInput | string)[];
  /** Offers tools whose permission is `admin` too. */
  admin?: boolean;
}

/** A finished run. */
export interface RunResult {
  text: string;
  steps: AgentStep[];
  /** The whole conversation, ready to be sent back with a further message. */
  messages: Message[];
  finishReason: FinishReason;
  /** Summed over the turns. */
  usage: Usage;
}

/** What an engine shares with the engines that its tools get. */
interface Shared {
  finder: ToolFinder;
  disposal: AbortController;
}

/** A chat's run may forget, and prefers the tools that its last run showed. */
interface Continuity {
  forgets?: boolean;
  shownBefore?: string[];
}

/** Sets up runs on one model. */
export class Runner {
  readonly model: Model;
  readonly shared: Shared;
  registry: Registry = new Registry();
  readonly #engineOn: (runner: Runner) => Engine;
  /** Inside a tool: its agent, whose limits hold for further runs, and the only tools that those can name. */
  #inside: { agent: Agent; tools: ReadonlyMap<string, Tool> } | undefined;

  constructor(model: Model, engineOn: (runner: Runner) => Engine, shared?: Shared) {
    this.model = model;
    this.#engineOn = engineOn;
    this.shared = shared ?? { finder: new ToolFinder(), disposal: new AbortController() };
  }

  engine(): Engine {
    return this.#engineOn(this);
  }

  /** A runner with another registry, or on another view of the model. */
  within(registry: Registry, model: Model = this.model): Runner {
    return Object.assign(new Runner(model, this.#engineOn, this.shared), { registry });
  }

  /** The caller's signal, which disposal aborts too. Throws if either has happened. */
  signal({ signal }: Pick<GenerationOptions, "signal">): AbortSignal {
    const combined = anySignal(this.shared.disposal.signal, signal);
    combined.throwIfAborted();
    return combined;
  }

  normalise(inputs: unknown, runnable: boolean): Tool[] {
    return this.registry.normalise(inputs, runnable, this.#inside?.tools);
  }

  async start(messages: Message[]): Promise<Stack> {
    const stack = new Stack(new MemoryStore(), newId("run"));
    await stack.append({ kind: "input", messages });
    return stack;
  }

  /** A run of `generateWithTools` or of a chat, which denies a call that it has nobody to ask about. */
  async run(stack: Stack, options: RunOptions, continuity: Continuity = {}): Promise<RunResult> {
    if (!Array.isArray(options.tools))
      throw new GerbilError("invalid_tool", "`tools` must be a list of tools.");
    const { name = "default", admin = true } = this.#inside?.agent ?? {};
    const agent = new Agent({ name, tools: options.tools, admin: admin && options.admin === true });
    const settings = { ...options, approve: options.approve ?? (() => false) };
    const { text, reason, last } = (await this.loop(agent, stack, settings, continuity)) as TurnEntry;
    const { entries } = stack;
    const finishReason = last && options.tools.length > 0 ? "max_steps" : reason;
    return {
      text,
      steps: stepsOf(entries),
      messages: messagesOf(entries),
      finishReason,
      usage: usageOf(entries),
    };
  }

  /** The agent loop, from wherever the stack stands. */
  loop(
    agent: Agent,
    stack: Stack,
    options: RunSettings,
    { forgets = false, shownBefore }: Continuity = {},
  ): Promise<TurnEntry | "waiting"> {
    checkNumber("maxSteps", options.maxSteps, { min: 1, whole: true });
    const site = this.site(agent, stack, options);
    return runLoop({
      ...site,
      model: this.model,
      gate: this.registry.gate,
      maxSteps: options.maxSteps,
      onEvent: this.#listener(options),
      request: requestSettings(
        options,
        site.tools.map(({ spec }) => spec),
      ),
      forgets,
      chooseTools: (whole) =>
        this.shared.finder.choose(this.model, whole, { ...options, signal: site.signal }, shownBefore),
    });
  }

  site(agent: Agent, stack: Stack, options: RunSettings): CallSite {
    const granted = this.registry.grant(agent, this.#inside?.tools);
    const inside = { agent, tools: new Map(granted.tools.map((tool) => [tool.spec.name, tool])) };
    return {
      ...granted,
      agent: agent.name,
      journal: this.journal(agent, stack, options),
      signal: this.signal(options),
      approve: options.approve,
      surroundings: (signal, clock) => {
        const runner = this.within(this.registry, modelForTool(this.model, signal, clock));
        runner.#inside = inside;
        const engine = runner.engine();
        return {
          agent,
          engine,
          env: this.registry.env,
          generate: async (prompt, settings) => (await engine.generate(prompt, settings)).text,
        };
      },
    };
  }

  journal(agent: Agent, stack: Stack, options: RunSettings): Journal {
    return new Journal(stack, agent.name, { onStep: options.onStep, onEvent: this.#listener(options) });
  }

  #listener({ onEvent }: RunSettings): RunSettings["onEvent"] {
    const audit = this.registry.onEvent;
    if (!audit || !onEvent) return audit ?? onEvent;
    return (event: AgentEvent) => {
      audit(event);
      onEvent(event);
    };
  }
}

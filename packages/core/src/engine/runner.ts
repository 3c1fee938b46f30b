import { anySignal } from "../abort.ts";
import type { TurnEntry } from "../agent/entries.ts";
import type { AgentEvent } from "../agent/events.ts";
import { Journal } from "../agent/journal.ts";
import { type LoopOptions, type Run, runLoop } from "../agent/loop.ts";
import type { Stack } from "../agent/stack.ts";
import { type AgentStep, stepsOf } from "../agent/steps.ts";
import { messagesOf, usageOf } from "../agent/views.ts";
import { GerbilError } from "../errors.ts";
import type { CallSite } from "../gate/call-site.ts";
import { Agent } from "../kernel/agent.ts";
import { Registry } from "../kernel/registry.ts";
import type { Message } from "../model/message.ts";
import type { Model, Usage } from "../model/model.ts";
import { ToolFinder } from "../search/tool-finder.ts";
import { sharedState } from "../store/shared-state.ts";
import type { Store } from "../store/store.ts";
import type { Tool } from "../tools/normalise.ts";
import type { ToolInput } from "../tools/tool.ts";
import type { Engine } from "./engine.ts";
import { modelForTool } from "./model-for-tool.ts";
import { checkNumber, type GenerationOptions, requestSettings } from "./options.ts";
import { RawTurns } from "./raw-turns.ts";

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
  rawTurns: RawTurns;
  disposal: AbortController;
}

/** What a run owes to its place in a chat, or in another run. */
export interface Course extends Partial<Pick<Run, "forgets" | "forks" | "takeStep">> {
  /** The tools that the chat's last run showed, which it prefers. */
  shownBefore?: string[];
}

/** For a run that is not saved, and so cannot wait: with nobody to ask, a question is refused. */
export function unattended(options: RunSettings): RunSettings {
  return { ...options, approve: options.approve ?? (() => false), ask: options.ask ?? (() => undefined) };
}

/** Sets up runs on one model. */
export class Runner {
  readonly model: Model;
  readonly shared: Shared;
  registry: Registry = new Registry();
  /** What tools get in place of the registry's store. */
  store: Store | undefined;
  readonly #engineOn: (runner: Runner) => Engine;
  /** Inside a tool: its agent, whose limits hold for further runs, and the only tools that those can name. */
  #inside: { agent: Agent; tools: ReadonlyMap<string, Tool> } | undefined;

  constructor(model: Model, engineOn: (runner: Runner) => Engine, shared?: Shared) {
    this.model = model;
    this.#engineOn = engineOn;
    this.shared = shared ?? {
      finder: new ToolFinder(),
      rawTurns: new RawTurns(),
      disposal: new AbortController(),
    };
  }

  engine(): Engine {
    return this.#engineOn(this);
  }

  /** A runner with another registry, or on another view of the model. */
  within(registry: Registry, model: Model = this.model): Runner {
    return Object.assign(new Runner(model, this.#engineOn, this.shared), { registry, store: this.store });
  }

  withStore(store: Store | undefined): Runner {
    return Object.assign(this.within(this.registry), { store });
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

  /** The agent that tools handed straight to a run count as listed by. */
  agentWith({ tools, admin }: Pick<RunOptions, "tools" | "admin">): Agent {
    if (!Array.isArray(tools)) throw new GerbilError("invalid_tool", "`tools` must be a list of tools.");
    const { name = "default", admin: allowed = true, agents } = this.#inside?.agent ?? {};
    return new Agent({ name, tools, agents, admin: allowed && admin === true });
  }

  /** A run of `generateWithTools` or of a chat. */
  async run(stack: Stack, options: RunOptions, course: Course = {}): Promise<RunResult> {
    const settings = unattended(options);
    const { text, reason, last } = (await this.loop(
      this.agentWith(options),
      stack,
      settings,
      course,
    )) as TurnEntry;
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

  /** Throws what starting the loop would. */
  check(agent: Agent, options: RunSettings): void {
    checkNumber("maxSteps", options.maxSteps, { min: 1, whole: true });
    requestSettings(
      options,
      this.registry.grant(agent).tools.map(({ spec }) => spec),
    );
    this.signal(options);
  }

  /** The agent loop, from wherever the stack stands. */
  loop(
    agent: Agent,
    stack: Stack,
    options: RunSettings,
    { forgets = false, shownBefore, ...course }: Course = {},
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
      ...course,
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
      ask: options.ask,
      origin: { runner: this, options },
      surroundings: (signal, clock) => {
        const runner = this.within(this.registry, modelForTool(this.model, signal, clock));
        runner.#inside = inside;
        const engine = runner.engine();
        const { env, kernel } = this.registry;
        const store = this.store ?? this.registry.store;
        return {
          agent,
          engine,
          env,
          store,
          kernel,
          state: (namespace) => sharedState(store, namespace),
          generate: async (prompt, settings) => (await engine.generate(prompt, settings)).text,
        };
      },
    };
  }

  journal(agent: Agent, stack: Stack, options: RunSettings): Journal {
    // The entries of a nested stack reach the watchers through the run's own.
    const watchers = stack.root === stack ? { onStep: options.onStep, onEvent: this.#listener(options) } : {};
    return new Journal(stack, agent.name, watchers);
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

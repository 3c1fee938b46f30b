import { anySignal } from "../abort.ts";
import type { Deadline } from "../agent/deadline.ts";
import { Gate, permitted } from "../agent/gate.ts";
import { type LoopOptions, runLoop } from "../agent/loop.ts";
import { Stack } from "../agent/stack.ts";
import { MemoryStore } from "../agent/store.ts";
import { type AgentStep, messagesOf, stepsOf, usageOf } from "../agent/views.ts";
import { GerbilError } from "../errors.ts";
import type { Message } from "../model/message.ts";
import type { Model, Usage } from "../model/model.ts";
import { newId } from "../model/take-turn.ts";
import { ToolFinder } from "../search/tool-finder.ts";
import { normaliseTools, type Tool } from "../tools/normalise.ts";
import type { ToolInput } from "../tools/tool.ts";
import type { Engine } from "./engine.ts";
import { modelForTool } from "./model-for-tool.ts";
import { checkNumber, type GenerationOptions, requestSettings } from "./options.ts";

/** Why a turn or a run ended. */
export type FinishReason = "stop" | "length" | "tool_calls" | "max_steps";

/** Options of `generateWithTools`. */
export interface RunOptions extends GenerationOptions, LoopOptions {
  tools: readonly ToolInput[];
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
  gate: Gate;
  finder: ToolFinder;
  warned: Set<string>;
  disposal: AbortController;
}

/** Sets up runs of the agent loop on one model. */
export class Runner {
  readonly model: Model;
  readonly shared: Shared;
  readonly #engineOn: (runner: Runner) => Engine;

  constructor(model: Model, engineOn: (runner: Runner) => Engine, shared?: Shared) {
    this.model = model;
    this.#engineOn = engineOn;
    this.shared = shared ?? {
      gate: new Gate(),
      finder: new ToolFinder(),
      warned: new Set(),
      disposal: new AbortController(),
    };
  }

  /** The caller's signal, which disposal aborts too. Throws if either has happened. */
  signal({ signal }: Pick<GenerationOptions, "signal">): AbortSignal {
    const combined = anySignal(this.shared.disposal.signal, signal);
    combined.throwIfAborted();
    return combined;
  }

  /** Normalises tools, and gives each of their warnings once. */
  normalise(inputs: unknown, runnable: boolean): Tool[] {
    const tools = normaliseTools(inputs, { runnable });
    for (const { warning } of tools) {
      if (!warning || this.shared.warned.has(warning)) continue;
      this.shared.warned.add(warning);
      console.warn(`gerbil: ${warning}`);
    }
    return tools;
  }

  async start(messages: Message[]): Promise<Stack> {
    const stack = new Stack(new MemoryStore(), newId("run"));
    await stack.append({ kind: "input", messages });
    return stack;
  }

  /** `shownBefore` is the choice of tools in the conversation's last run. */
  async run(
    stack: Stack,
    options: RunOptions,
    { forgets = false, shownBefore }: { forgets?: boolean; shownBefore?: string[] } = {},
  ): Promise<RunResult> {
    const tools = permitted(this.normalise(options.tools, true), options.admin === true);
    checkNumber("maxSteps", options.maxSteps, { min: 1, whole: true });
    const request = requestSettings(
      options,
      tools.map(({ spec }) => spec),
    );
    const signal = this.signal(options);
    const outcome = await runLoop({
      ...options,
      model: this.model,
      gate: this.shared.gate,
      stack,
      tools,
      request,
      signal,
      forgets,
      chooseTools: (whole) =>
        this.shared.finder.choose(this.model, whole, { ...options, signal }, shownBefore),
      approve: options.approve ?? (() => false),
      context: (callId, toolSignal, deadline) => {
        const engine = this.#engineForTool(toolSignal, deadline);
        return {
          engine,
          signal: toolSignal,
          callId,
          generate: async (prompt, settings) => (await engine.generate(prompt, settings)).text,
          get stack() {
            return structuredClone(stack.entries);
          },
        };
      },
    });
    if (outcome.kind !== "done")
      throw new GerbilError("runtime_failed", "A run with an approver cannot be left waiting.");
    const { text, reason, last } = outcome.turn;
    const { entries } = stack;
    const finishReason = last && tools.length > 0 ? "max_steps" : reason;
    return {
      text,
      steps: stepsOf(entries),
      messages: messagesOf(entries),
      finishReason,
      usage: usageOf(entries),
    };
  }

  #engineForTool(signal: AbortSignal, deadline: Deadline): Engine {
    return this.#engineOn(
      new Runner(modelForTool(this.model, signal, deadline), this.#engineOn, this.shared),
    );
  }
}

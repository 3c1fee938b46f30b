import { anySignal } from "../abort.ts";
import { GerbilError } from "../errors.ts";
import type { MatchExamples } from "../guard/guard.ts";
import type { LoopOptions } from "../loop/loop.ts";
import type { Example } from "../model/example.ts";
import type { Model } from "../model/model.ts";
import type { ToolFinder } from "../search/tool-finder.ts";
import type { Store } from "../store/store.ts";
import type { Agent } from "./agent.ts";
import type { Engine } from "./engine.ts";
import type { RawTurns } from "./raw-turns.ts";
import type { Registry, RunnableTool } from "./registry.ts";

/** The tool call that an engine was handed to as `ctx.engine`. */
export interface ParentCall {
  /** Its limits hold for the nested runs. */
  agent: Agent;
  /** The only tools that those can name. */
  tools: ReadonlyMap<string, RunnableTool>;
  approve: LoopOptions["approve"];
}

/** All that an Engine works with. It never changes, so a run keeps the Registry that it started with. */
export interface EngineState {
  readonly model: Model;
  /** The model that the engine was made on, without the decision options. Benchmarks read its counters. */
  readonly bareModel: Model;
  /** The source of tools' names and of policy. */
  readonly registry: Registry;
  /** What tools get in place of the registry's store. */
  readonly store?: Store;
  readonly parent?: ParentCall;
  /** Called before the registry is used for the engine's own calls, if one Kernel replaced another without `attach: true`. */
  readonly warnOfTakeover?: () => void;
  readonly finder: ToolFinder;
  /** Those that the engine was made with. */
  readonly examples: readonly Example[];
  readonly matchExamples: MatchExamples;
  readonly rawTurns: RawTurns;
  readonly disposal: AbortController;
  /** An Engine on a state that is derived from this one. */
  toEngine(state: EngineState): Engine;
}

/** A shared symbol, so that an engine's state is found even if another installed copy of Gerbil made the engine. */
export const stateKey: unique symbol = Symbol.for("gerbil.engine-state");

type HasState = { [stateKey]?: EngineState };

export function stateOf(engine: Engine): EngineState {
  const state = (engine as HasState | null)?.[stateKey];
  if (state) return state;
  throw new GerbilError(
    "invalid_option",
    "That is not an Engine. Pass the result of `await LlamaEngine.create()`, or of another engine's `create`.",
  );
}

export function setState(engine: Engine, state: EngineState): void {
  (engine as HasState)[stateKey] = state;
}

/** The engine's model under another registry, whichever Kernel or tool call the engine belongs to. */
export function withRegistry(state: EngineState, registry: Registry): EngineState {
  return { ...state, registry, parent: undefined, warnOfTakeover: undefined };
}

/** The caller's signal, which disposal aborts too. Throws if either has happened. */
export function signalFor({ disposal }: EngineState, { signal }: { signal?: AbortSignal }): AbortSignal {
  const combined = anySignal(disposal.signal, signal);
  combined.throwIfAborted();
  return combined;
}

/** Normalises tools, and looks up those that are given by name. */
export function resolveTools(state: EngineState, inputs: unknown, runnable: boolean): RunnableTool[] {
  if (Array.isArray(inputs) && inputs.some((input) => typeof input === "string")) state.warnOfTakeover?.();
  return state.registry.normalise(inputs, runnable, state.parent?.tools);
}

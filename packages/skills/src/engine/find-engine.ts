import type { Engine, Progress } from "@gerbil/core";
import {
  anySignal,
  type Clock,
  type CurrentEngine,
  countTokens,
  currentEngines,
  findInCatalogue,
  modelForTool,
  noModel,
  notify,
  shareEngine,
  stateOf,
  untilAborted,
  withClockPaused,
} from "@gerbil/core/internal";
import type { EngineLoader } from "./loader.ts";

/** The second argument of a skill. The `ctx` of a tool or of another skill can be passed as this. */
export interface SkillOptions {
  /**
   * The engine to run on. Default: the engine of the calling tool or skill, or else a shared engine that is
   * loaded on first use.
   */
  engine?: Engine;
  /**
   * The model that the shared engine loads. Default: `GERBIL_MODEL` in Node, or else the catalogue's default
   * model.
   */
  model?: string;
  /** Aborts the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Receives the progress of loading the shared engine. */
  onProgress?(progress: Progress): void;
}

/** An engine for one call of a skill, with the signal and the clock of the tool around that call. */
export interface FoundEngine {
  engine: Engine;
  signal: AbortSignal;
  clock: Clock;
  release(): void;
}

/** How long a shared engine outlives its last call. */
const idleMs = 5 * 60_000;
/** What a RemoteEngine reports, and no local one. */
const remoteFormat = "openai";

/** Call it before any `await`: until then a browser too knows which tool is calling. */
export async function findEngine(options: SkillOptions, loader: EngineLoader): Promise<FoundEngine> {
  const { candidates, certain } = currentEngines();
  // A call that may be no part of the tool must not end with it.
  const signal = anySignal(options.signal, certain ? candidates[0]?.signal : undefined);
  signal.throwIfAborted();
  const clock = clockOf(candidates);
  const found = { signal, clock, release() {} };
  const ready = async (engine: Engine): Promise<FoundEngine> => {
    // An engine that loads on first use knows its context size only then.
    await withClockPaused(clock, () => untilAborted(countTokens(engine, ".", {}), signal));
    return { ...found, engine };
  };
  if (options.engine !== undefined && hasModel(options.engine)) return ready(options.engine);

  const { model, onProgress } = options;
  const wanted = model && (findInCatalogue(model)?.id ?? model);
  const engine = candidates
    .map((current) => current.engine(signal, clock))
    .filter((each) => hasModel(each) && !stateOf(each).disposal.signal.aborted)
    // Text leaves the device only where it is certain that its caller chose that.
    .find(({ info }) => (certain || info.format !== remoteFormat) && (!wanted || info.model === wanted));
  if (engine) return ready(engine);

  const lease = shareEngine(
    loader.key(model),
    (fetching) => loader.create({ ...fetching, model }),
    (progress) => (progress.type === "notice" ? notify(options, progress.message) : onProgress?.(progress)),
  );
  try {
    const state = stateOf(await withClockPaused(clock, () => untilAborted(lease.engine, signal)));
    return {
      ...found,
      engine: state.toEngine({ ...state, model: modelForTool(state.model, signal, clock) }),
      // The timer must not keep a script alive. A browser's has no `unref`.
      release: () => void setTimeout(lease.release, idleMs).unref?.(),
    };
  } catch (error) {
    lease.release();
    throw error;
  }
}

/** The tools of a kernel that was made without an engine get one that cannot answer. */
function hasModel(engine: Engine): boolean {
  return stateOf(engine).model.info.model !== noModel.info.model;
}

function clockOf(engines: readonly CurrentEngine[]): Clock {
  return {
    pause() {
      for (const { clock } of engines) clock.pause();
    },
    resume() {
      for (const { clock } of engines) clock.resume();
    },
    get expired() {
      return engines.some(({ clock }) => clock.expired);
    },
  };
}

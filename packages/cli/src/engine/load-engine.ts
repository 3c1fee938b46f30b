import type { DecisionOptions, Engine, FetchOptions } from "@gerbil/core";
import { LlamaEngine, type LlamaOptions } from "@gerbil/node";
import { progressReporter } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";

export type ModelFlags = Pick<
  LlamaOptions,
  "model" | "device" | "threads" | "contextSize" | "format" | "minConfidence"
> & {
  baseUrl?: string;
  /** A local model. */
  judge?: string;
  /** A local model, or with `fallbackUrl` one of that server. */
  fallback?: string;
  fallbackUrl?: string;
  /** The path of a file of examples. False turns off the project's. */
  examples?: string | false;
};

/** `examples` are added to those of the flags. */
export type LoadOptions = FetchOptions & Pick<DecisionOptions, "examples">;

/** The engine that the flags name: a server's, or a local one. Disposing of it frees its judge and its fallback too. */
export async function loadEngine(
  terminal: Terminal,
  flags: ModelFlags,
  { examples: added = [], ...options }: LoadOptions = {},
): Promise<Engine> {
  const { device, threads, contextSize, minConfidence, fallbackUrl } = flags;
  const fetching = { onProgress: progressReporter(terminal), ...options };
  const examples =
    typeof flags.examples === "string"
      ? [...(await import("./read-examples.ts")).readExampleFile(flags.examples), ...added]
      : added;
  const { GERBIL_MODEL, GERBIL_API_KEY, GERBIL_FALLBACK_API_KEY } = process.env;
  const others: Engine[] = [];
  const disposeOthers = (): Promise<unknown> => Promise.all(others.map((other) => other.dispose()));
  const other = async (model: string | undefined, baseUrl?: string): Promise<Engine | undefined> => {
    if ((model ?? baseUrl) === undefined) return undefined;
    others.push(
      await create({ model, baseUrl, device, threads, contextSize }, fetching, GERBIL_FALLBACK_API_KEY),
    );
    return others.at(-1);
  };
  try {
    const [fallback, judge] = [await other(flags.fallback, fallbackUrl), await other(flags.judge)];
    const named = { ...flags, model: flags.model ?? (GERBIL_MODEL || undefined) };
    const engine = await create(
      flags.baseUrl === undefined ? flags : named,
      { ...fetching, minConfidence, examples, judge, fallback },
      GERBIL_API_KEY,
    );
    const dispose = engine.dispose.bind(engine);
    return Object.assign(engine, { dispose: () => dispose().finally(disposeOthers) });
  } catch (error) {
    await disposeOthers();
    throw error;
  }
}

async function create(
  { model, device, threads, contextSize, format, baseUrl }: ModelFlags,
  options: FetchOptions & DecisionOptions,
  apiKey: string | undefined,
): Promise<Engine> {
  if (baseUrl === undefined)
    return LlamaEngine.create({ model, device, threads, contextSize, format, ...options });
  const { RemoteEngine } = await import("@gerbil/adapters/remote");
  const { minConfidence, examples, judge, fallback } = options;
  return RemoteEngine.create({
    baseURL: baseUrl,
    model,
    contextSize,
    apiKey,
    minConfidence,
    examples,
    judge,
    fallback,
  });
}

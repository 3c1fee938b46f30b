import type { DecisionOptions, Engine, FetchOptions } from "@gerbil/core";
import { LlamaEngine, type LlamaOptions } from "@gerbil/node";
import { progressReporter } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";

export type ModelFlags = Pick<
  LlamaOptions,
  "model" | "device" | "threads" | "contextSize" | "format" | "strategy" | "minConfidence"
> & {
  baseUrl?: string;
  /** A local model, or with `fallbackUrl` one of that server. */
  fallback?: string;
  fallbackUrl?: string;
  /** The path of a file of examples. False turns off the project's. */
  examples?: string | false;
};

/** `examples` are added to those of the flags. */
export type LoadOptions = FetchOptions & Pick<DecisionOptions, "examples">;

/** The engine that the flags name: a server's, or a local one. Disposing of it frees its fallback too. */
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
  const fallback =
    (flags.fallback ?? fallbackUrl) === undefined
      ? undefined
      : await create(
          { model: flags.fallback, baseUrl: fallbackUrl, device, threads, contextSize },
          fetching,
          process.env.GERBIL_FALLBACK_API_KEY,
        );
  const { GERBIL_MODEL, GERBIL_API_KEY } = process.env;
  const named = { ...flags, model: flags.model ?? (GERBIL_MODEL || undefined) };
  const engine = await create(
    flags.baseUrl === undefined ? flags : named,
    { ...fetching, minConfidence, examples, fallback },
    GERBIL_API_KEY,
  ).catch(async (error: unknown) => {
    await fallback?.dispose();
    throw error;
  });
  const dispose = engine.dispose.bind(engine);
  return Object.assign(engine, { dispose: () => dispose().finally(() => fallback?.dispose()) });
}

async function create(
  { model, device, threads, contextSize, format, strategy, baseUrl }: ModelFlags,
  options: FetchOptions & DecisionOptions,
  apiKey: string | undefined,
): Promise<Engine> {
  if (baseUrl === undefined)
    return LlamaEngine.create({ model, device, threads, contextSize, format, strategy, ...options });
  const { RemoteEngine } = await import("@gerbil/adapters/remote");
  const { minConfidence, examples, fallback } = options;
  return RemoteEngine.create({
    baseURL: baseUrl,
    model,
    contextSize,
    apiKey,
    minConfidence,
    examples,
    fallback,
  });
}

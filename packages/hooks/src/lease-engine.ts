import { GerbilError, type Progress } from "@gerbil/core";
import { type EngineLease, messageOf, shareEngine } from "@gerbil/core/internal";
import { modelKey, type UseAgentOptions } from "./options.ts";

async function importGpu(): Promise<typeof import("@gerbil/gpu")> {
  // Inside `try`, bundlers let an optional package be absent.
  try {
    return await import("@gerbil/gpu");
  } catch (cause) {
    throw new GerbilError(
      "runtime_failed",
      `@gerbil/gpu cannot be loaded (${messageOf(cause)}). Install it as docs/install.md says, or pass an engine.`,
      { cause },
    );
  }
}

/** The caller's own engine, or a share of the named model's. */
export function leaseEngine(options: UseAgentOptions, onProgress: (progress: Progress) => void): EngineLease {
  const { engine, model, engineOptions } = options;
  if (engine) return { engine: Promise.resolve(engine), release() {} };
  return shareEngine(
    modelKey(options),
    async (fetching) => (await importGpu()).WebGPUEngine.create({ ...engineOptions, ...fetching, model }),
    onProgress,
  );
}

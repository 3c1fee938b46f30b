import type { Engine, RunSettings } from "@gerbil/core";
import { LlamaEngine, type LlamaOptions } from "@gerbil/node";
import { progressReporter } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { ProjectFlags } from "./open-project.ts";

export type ModelFlags = Pick<LlamaOptions, "model" | "device" | "contextSize" | "format"> & {
  baseUrl?: string;
};

type Settings = Pick<
  RunSettings,
  "system" | "maxSteps" | "maxTokens" | "temperature" | "thinking" | "toolSearch"
>;

/** The flags of `run` and `resume`. */
export interface RunFlags extends ProjectFlags, ModelFlags, Settings {
  json?: boolean;
  yes?: boolean;
}

export function settingsIn({
  system,
  maxSteps,
  maxTokens,
  temperature,
  thinking,
  toolSearch,
}: Settings): Settings {
  return { system, maxSteps, maxTokens, temperature, thinking, toolSearch };
}

export async function loadEngine(
  terminal: Terminal,
  { model, device, contextSize, format, baseUrl }: ModelFlags,
): Promise<Engine> {
  if (baseUrl !== undefined) {
    const { RemoteEngine } = await import("@gerbil/adapters/remote");
    const { GERBIL_MODEL, GERBIL_API_KEY: apiKey } = process.env;
    return RemoteEngine.create({
      baseURL: baseUrl,
      model: model ?? (GERBIL_MODEL || undefined),
      contextSize,
      apiKey,
    });
  }
  return LlamaEngine.create({ model, device, contextSize, format, onProgress: progressReporter(terminal) });
}

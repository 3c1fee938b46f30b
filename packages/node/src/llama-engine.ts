import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Engine, GerbilError, type LocalEngineOptions } from "@gerbil/core";
import {
  checkEngineOptions,
  checkNumber,
  defaultEmbeddingModel,
  notify,
  type Range,
  requireListedPurpose,
} from "@gerbil/core/internal";
import type { PrefixSettings } from "./llama/prefix-files.ts";
import type { Device, LlamaInfo } from "./llama-info.ts";
import { cacheRoot } from "./models/cache.ts";
import { ensureChatModel } from "./models/chat-model.ts";
import { LazyModel } from "./models/lazy-model.ts";
import { parseSource } from "./models/source.ts";
import { ChildHandle } from "./process/child-handle.ts";
import { DefaultJudge } from "./process/default-judge.ts";
import { type InferenceProcess, scriptPath } from "./process/fork-child.ts";
import { locateFormat } from "./process/format-module.ts";
import { ProcessModel } from "./process/process-model.ts";

/** Options of `LlamaEngine.create`. */
export interface LlamaOptions extends LocalEngineOptions {
  /**
   * The model to load: a catalogue id, a Hugging Face repository as `owner/name[:QUANT]`, or the path of a
   * GGUF file or a folder. Default: `GERBIL_MODEL`, or else the catalogue's default model.
   */
  model?: string;
  /**
   * The device to run on. `auto` uses a GPU if there is one. If the GPU fails while loading or in its first
   * turn, the CPU takes over and `info.gpuProblem` says why. Default: `"auto"`.
   */
  device?: Device | "auto";
  /** The number of layers to put on the GPU. 0 runs on the CPU. Default: as many as fit. */
  gpuLayers?: number;
  /**
   * A fixed number of CPU threads. Default: `GERBIL_THREADS`, or else one for each core that other programs
   * leave free at the time.
   */
  threads?: number;
  /** The path of a LoRA adapter in GGUF format. Default: none. */
  lora?: string;
  /**
   * The size of the prefix cache on disk, in megabytes. It holds the model's state after the system prompt
   * and the tools, so that later processes need not evaluate them again. 0 turns it off.
   * Default: `GERBIL_PREFIX_CACHE_MB`, or else 512.
   */
  prefixCacheMb?: number;
  /**
   * How to start the process that runs the model. Set it if your application is bundled, or is not run by
   * `node`.
   */
  inferenceProcess?: InferenceProcess;
}

const defaultPrefixCacheMb = 512;
const threadRange = { min: 1, max: 512, whole: true };
const devices = ["auto", "cpu", "metal", "cuda", "vulkan"];

/**
 * An Engine that runs a GGUF model with llama.cpp, in a child process. An idle engine does not keep a script
 * alive.
 */
export class LlamaEngine extends Engine<LlamaInfo> {
  /** Loads a model, after downloading it if it is not cached. */
  static async create(options: LlamaOptions = {}): Promise<LlamaEngine> {
    checkOptions(options);
    const { contextSize, sequences, gpuLayers, chatTemplate, device = "auto" } = options;
    const threads = numberSetting("threads", options.threads, "GERBIL_THREADS", threadRange);
    const format = options.format === undefined ? undefined : locateFormat(options.format);
    const lora = options.lora && resolve(options.lora);
    const prefixes = prefixSettings(options);
    const embeddingSource = parseSource(options.embeddingModel ?? defaultEmbeddingModel.id);
    requireListedPurpose(embeddingSource.id, "embedding");
    const embeddingModel = new LazyModel(embeddingSource, options);
    const { id: model, path, standsInFor } = await ensureChatModel(options.model ?? options.repo, options);
    options.onProgress?.({ type: "load", model });
    const load = {
      model,
      path,
      contextSize,
      sequences,
      gpuLayers,
      threads,
      lora,
      format,
      chatTemplate,
      speculation: options.speculation,
      prefixes,
    };
    const spawn = (): ChildHandle => new ChildHandle(options.inferenceProcess);
    const onNotice = (message: string): void => notify(options, message);
    const shared = { device: gpuLayers === 0 ? "cpu" : device, onNotice, spawn } as const;
    const judge = new DefaultJudge({ ...shared, load: { sequences, threads, prefixes } }, options);
    return new LlamaEngine(
      await ProcessModel.start({ ...shared, load, embeddingModel, standsInFor, judge }, options.signal),
      options,
    );
  }
}

function checkOptions(options: LlamaOptions): void {
  checkEngineOptions("LlamaEngine", options, devices);
  const { lora } = options;
  checkNumber("gpuLayers", options.gpuLayers, { min: 0, whole: true });
  const { script, execPath } = options.inferenceProcess ?? {};
  if (script !== undefined && !execPath && !existsSync(scriptPath(script)))
    throw new GerbilError("invalid_option", `inferenceProcess.script names ${script}, which does not exist.`);
  if (lora && !existsSync(lora))
    throw new GerbilError("model_not_found", `There is no LoRA adapter at ${lora}. Check the path.`);
}

/** An option or, without it, an environment variable. An error names the one that was used. */
function numberSetting(
  option: string,
  given: number | undefined,
  variable: string,
  range: Range,
): number | undefined {
  const text = process.env[variable]?.trim();
  if (given !== undefined || !text) {
    checkNumber(option, given, range);
    return given;
  }
  checkNumber(variable, Number.isNaN(Number(text)) ? text : Number(text), range);
  return Number(text);
}

function prefixSettings({ prefixCacheMb, cacheDir }: LlamaOptions): PrefixSettings | undefined {
  const megabytes =
    numberSetting("prefixCacheMb", prefixCacheMb, "GERBIL_PREFIX_CACHE_MB", { min: 0 }) ??
    defaultPrefixCacheMb;
  return megabytes > 0
    ? { folder: join(cacheRoot(cacheDir), "prefixes"), maxBytes: megabytes * 1e6 }
    : undefined;
}

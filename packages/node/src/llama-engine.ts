import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Engine, type FormatName, GerbilError } from "@gerbil/core";
import { checkNumber } from "@gerbil/core/internal";
import type { Device } from "./llama/backend.ts";
import { defaultEmbeddingModel, findInCatalogue } from "./models/catalogue.ts";
import { LazyModel } from "./models/lazy-model.ts";
import { obtainModel } from "./models/obtain.ts";
import { type FetchOptions, notify } from "./models/progress.ts";
import { requireListedPurpose } from "./models/purpose.ts";
import { parseSource } from "./models/source.ts";
import { locateFormat } from "./process/format-module.ts";
import { type LlamaInfo, ProcessModel } from "./process/process-model.ts";

/** What to load, and how to run it. */
export interface LlamaOptions extends FetchOptions {
  /** A catalogue id, `owner/name[:QUANT]`, or a path. Default: `GERBIL_MODEL`, else the default model. */
  model?: string;
  /** Another name for `model`. */
  repo?: string;
  /** The model behind `embed`, named as `model` is, and fetched on first use. Default all-MiniLM-L6-v2. */
  embeddingModel?: string;
  /** Tokens of prompt and reply together. Default 4,096, or the model's own size if that is less. */
  contextSize?: number;
  /** Default `auto`: a GPU if there is one. If a GPU fails, the CPU takes over and `info.gpuProblem` says why. */
  device?: Device | "auto";
  /** A name, or the path or URL of a module whose default export is a Format. Default: chosen from the chat template. */
  format?: FormatName | (string & {}) | URL;
  /** With the json format, false leaves the calls to the model, without the guided turn. Default true. */
  guided?: boolean;
  /** Holds a guided model's answer to the words of the question and of short results. Default: true for the starter. */
  grounded?: boolean;
  /** Jinja source to use in place of the model's own template. */
  chatTemplate?: string;
  /** Default: as many as fit. */
  gpuLayers?: number;
  /** Default: the physical cores that this process may use. */
  threads?: number;
  /** The path of a GGUF LoRA adapter. */
  lora?: string;
  /** How many conversations stay cached, and how many turns run at once. Each takes a context's memory. Default 2. */
  sequences?: number;
}

const devices = ["auto", "cpu", "metal", "cuda", "vulkan"];

/** An Engine on llama.cpp, which runs in a child process. */
export class LlamaEngine extends Engine<LlamaInfo> {
  /** Fetches the model if need be, and loads it. */
  static async create(options: LlamaOptions = {}): Promise<LlamaEngine> {
    checkOptions(options);
    const { contextSize, sequences, gpuLayers, threads, guided, chatTemplate, device = "auto" } = options;
    const format = options.format === undefined ? undefined : locateFormat(options.format);
    const lora = options.lora && resolve(options.lora);
    const embeddingSource = parseSource(options.embeddingModel ?? defaultEmbeddingModel.id);
    requireListedPurpose(embeddingSource.id, "embedding");
    const embeddingModel = new LazyModel(embeddingSource, options);
    const { id: model, path } = await obtainModel(options.model ?? options.repo, options);
    options.onProgress?.({ type: "load", model });
    const { grounded = findInCatalogue(model)?.grounded } = options;
    const load = {
      grounded,
      model,
      path,
      contextSize,
      sequences,
      gpuLayers,
      threads,
      lora,
      format,
      guided,
      chatTemplate,
    };
    const onNotice = (message: string): void => notify(options, message);
    return new LlamaEngine(
      await ProcessModel.start(
        { load, device: gpuLayers === 0 ? "cpu" : device, onNotice, embeddingModel },
        options.signal,
      ),
    );
  }
}

function checkOptions(options: LlamaOptions): void {
  if (typeof options !== "object" || options === null) {
    throw new GerbilError("invalid_option", "LlamaEngine.create takes an object, such as { model }.");
  }
  const { device = "auto", lora } = options;
  checkNumber("contextSize", options.contextSize, { min: 16, max: 2 ** 21, whole: true });
  checkNumber("sequences", options.sequences, { min: 1, max: 64, whole: true });
  checkNumber("gpuLayers", options.gpuLayers, { min: 0, whole: true });
  checkNumber("threads", options.threads, { min: 1, max: 512, whole: true });
  if (!devices.includes(device)) {
    throw new GerbilError(
      "invalid_option",
      `There is no device ${JSON.stringify(device)}. Use one of ${devices.join(", ")}.`,
    );
  }
  if (lora && !existsSync(lora))
    throw new GerbilError("model_not_found", `There is no LoRA adapter at ${lora}. Check the path.`);
}

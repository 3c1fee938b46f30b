import { Engine, GerbilError, type LocalEngineOptions } from "@gerbil/core";
import {
  checkEngineOptions,
  checkNumber,
  defaultEmbeddingModel,
  defaultModel,
  requireListedPurpose,
} from "@gerbil/core/internal";
import type { LoadOptions } from "./load-options.ts";
import { nodeProcess, parseSource } from "./source.ts";
import type { Device, WebGPUInfo } from "./worker/protocol.ts";
import { WorkerModel } from "./worker-model.ts";

/** Options of `WebGPUEngine.create`. */
export interface WebGPUOptions extends LocalEngineOptions, LoadOptions {
  /**
   * The model to load: a catalogue id, a Hugging Face repository as `owner/name[:dtype]`, or the URL or path
   * of a folder of ONNX files. A path is on the site in a browser, and on disk in Node.
   * Default: `GERBIL_MODEL` in Node, or else the catalogue's default model.
   */
  model?: string | URL;
  /**
   * The device to run on. In a browser, `auto` uses WebGPU if there is a hardware adapter, and otherwise
   * WebAssembly. In Node it uses the CPU. Default: `"auto"`.
   */
  device?: Device | "auto";
  /**
   * The quantisation to download, such as `q4f16` or `q8`. Default: the best one that the device supports and
   * the model has.
   */
  dtype?: string;
  /**
   * The size of the prefix cache in a browser's storage, in megabytes. It holds the model's state after the
   * system prompt and the tools, so that later visits need not evaluate them again. 0 turns it off, and deletes
   * what this model has saved. Node ignores it. Default: 512.
   */
  prefixCacheMb?: number;
}

const defaultPrefixCacheMb = 512;

/**
 * An Engine that runs an ONNX model with transformers.js, in a worker. In a browser it uses WebGPU or
 * WebAssembly. It also runs in Node, where `LlamaEngine` is the better choice.
 */
export class WebGPUEngine extends Engine<WebGPUInfo> {
  /** Loads a model, after downloading it if it is not cached. */
  static async create(options: WebGPUOptions = {}): Promise<WebGPUEngine> {
    checkEngineOptions("WebGPUEngine", options, ["auto", "webgpu", "wasm", "cpu"]);
    checkNumber("prefixCacheMb", options.prefixCacheMb, { min: 0 });
    const named =
      options.model ?? options.repo ?? (nodeProcess()?.env.GERBIL_MODEL?.trim() || defaultModel.id);
    const [source, embedding] = [
      parseSource(named),
      parseSource(options.embeddingModel ?? defaultEmbeddingModel.id),
    ];
    requireListedPurpose(source.id, "chat");
    requireListedPurpose(embedding.id, "embedding");
    const { contextSize, sequences, chatTemplate, cacheDir, device = "auto", dtype = source.dtype } = options;
    const format = options.format === undefined ? undefined : locateFormat(options.format);
    const settings = {
      contextSize,
      sequences,
      speculation: options.speculation,
      chatTemplate,
      cacheDir,
      prefixCacheMb: options.prefixCacheMb ?? defaultPrefixCacheMb,
      device,
      format,
    };
    return new WebGPUEngine(
      await WorkerModel.start({ ...settings, source: { ...source, dtype }, embedding }, options),
      options,
    );
  }
}

/** A format's name, or its module's URL as the worker can import it. */
function locateFormat(format: string | URL): string {
  if (typeof format !== "string" && !(format instanceof URL))
    throw new GerbilError(
      "invalid_option",
      "A format runs in a worker. Pass its name, or the URL of its module.",
    );
  const given = String(format);
  if (!/[./\\]/.test(given)) return given;
  const node = nodeProcess();
  return node && !given.startsWith("file:")
    ? node.getBuiltinModule("node:url").pathToFileURL(given).href
    : new URL(given, globalThis.location?.href).href;
}

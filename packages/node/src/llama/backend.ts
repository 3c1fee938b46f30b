import { availableParallelism } from "node:os";
import { GerbilError } from "@gerbil/core";
import { messageOf, type Purpose, type Runtime, requirePurpose, toGbnf } from "@gerbil/core/internal";
import {
  getLlama,
  getLlamaGpuTypes,
  InsufficientMemoryError,
  type Llama,
  LlamaGrammarEvaluationState,
  LlamaLogLevel,
  type LlamaModel,
  type LlamaOptions,
} from "node-llama-cpp";
import type { Device } from "../llama-info.ts";
import { cpuQuota } from "../threads/cpu-quota.ts";
import { ThreadCount } from "../threads/thread-count.ts";
import { buildFor } from "./choose-build.ts";
import { Embedder, purposeOf } from "./embedder.ts";
import { checkGgufHeader } from "./gguf-header.ts";
import { LlamaMatcher } from "./matcher.ts";
import { PrefixFiles, type PrefixSettings } from "./prefix-files.ts";
import { lacksGpu, quickCpuLlama, skipTrialLoads } from "./quick-start.ts";
import { LlamaSequence } from "./sequence.ts";
import { batching, SharedContext, type Work } from "./shared-context.ts";
import { identityOf } from "./state-identity.ts";
import { LlamaTokenizer } from "./tokenizer.ts";
import { missingBuild, whyUnused } from "./unused-gpu.ts";
import { Utf8Guard } from "./utf8-guard.ts";

export interface RuntimeSettings {
  path: string;
  contextSize?: number;
  sequences?: number;
  gpuLayers?: number;
  threads?: number;
  lora?: string;
  /** Without it, no state is kept on disk. */
  prefixes?: PrefixSettings;
}

export interface LoadedRuntime {
  runtime: Runtime;
  template: { source?: string; bosToken?: string; eosToken?: string };
  device: Device;
  /** Why the model is on the CPU, although llama.cpp has started on a GPU. */
  gpuProblem?: string;
  threads: number;
  work: Work;
}

/** What llama.cpp finds on this machine. */
export interface BackendFacts {
  release: string;
  device: Device;
  gpus: string[];
  gpuProblem?: string;
  /** The most that it would use by default. */
  threads: number;
}

const defaultContextSize = 4096;
/** One for a run, and one for what its tools generate meanwhile. */
const defaultSequences = 2;
const keptLogLines = 4;

/** llama.cpp, started on one device. */
export class Backend {
  readonly device: Device;
  /** Why a GPU that seems to be there is not used. */
  readonly gpuProblem: string | undefined;
  readonly #llama: Llama;
  /** Its latest warnings and errors, which say more than the exceptions do. */
  readonly #log: string[];
  readonly #threadCount: ThreadCount;
  /** The most threads, and whether they were asked for and so stay. */
  #threads = { most: 1, fixed: true };

  private constructor(
    llama: Llama,
    log: string[],
    threadCount: ThreadCount,
    device: Device,
    gpuProblem?: string,
  ) {
    this.#threadCount = threadCount;
    this.#llama = llama;
    this.#log = log;
    this.device = device;
    this.gpuProblem = gpuProblem;
  }

  static async start(device: Device | "auto"): Promise<Backend> {
    const log: string[] = [];
    const threadCount = new ThreadCount();
    const options: LlamaOptions = {
      gpu: buildFor(device),
      build: "never",
      progressLogs: false,
      maxThreads: 0,
      logLevel: LlamaLogLevel.error,
      logger: (_level, line) => void log.splice(0, log.push(line.trim()) - keptLogLines),
    };
    const onCpu = device === "cpu" || (device === "auto" && lacksGpu());
    const llama =
      (onCpu && (await quickCpuLlama(options))) ||
      (await getLlama(options).catch((cause: unknown) => {
        const command = missingBuild(device);
        const advice = command
          ? `Add it with \`${command}\`.`
          : "Install with optional dependencies and the device's driver, or compile one with `npx node-llama-cpp source download`.";
        throw new GerbilError(
          "runtime_failed",
          `llama.cpp has no prebuilt binary that runs here on device "${device}". ${advice}`,
          { cause },
        );
      }));
    if (!onCpu && llama.gpu) return new Backend(llama, log, threadCount, llama.gpu);
    skipTrialLoads();
    return new Backend(
      llama,
      log,
      threadCount,
      "cpu",
      onCpu ? undefined : whyUnused(await getLlamaGpuTypes("supported")),
    );
  }

  async describe(): Promise<BackendFacts> {
    const { device, gpuProblem } = this;
    const gpus = await this.#llama.getGpuDeviceNames();
    return {
      release: this.#llama.llamaCppRelease.release,
      device,
      gpus,
      gpuProblem,
      threads: this.#mostThreads,
    };
  }

  get #mostThreads(): number {
    return Math.max(1, Math.floor(Math.min(this.#llama.cpuMathCores, availableParallelism(), cpuQuota())));
  }

  async load(settings: RuntimeSettings): Promise<LoadedRuntime> {
    const { path, gpuLayers, lora, sequences = defaultSequences } = settings;
    const llama = this.#llama;
    const threads = settings.threads ?? this.#mostThreads;
    this.#threads = { most: threads, fixed: settings.threads !== undefined };
    llama.maxThreads = threads;
    const model = await this.#open(path, "chat", gpuLayers);
    const contextSize = settings.contextSize ?? Math.min(defaultContextSize, model.trainContextSize);
    const context = await model
      .createContext({ contextSize, sequences, threads, lora, batching })
      .catch((cause: unknown) => this.#fail(cause, path, "context"));
    const tokenizer = new LlamaTokenizer(model);
    const utf8 = new Utf8Guard(model, tokenizer);
    const shared = new SharedContext(this.#chooseThreads);
    const runtime: Runtime = {
      contextSize: Math.min(contextSize, context.contextSize),
      tokenizer,
      sequences: Array.from(
        { length: sequences },
        (_, id) =>
          new LlamaSequence(context.getSequence({ checkpoints: { interval: false } }), id, shared, utf8),
      ),
      prefixes: settings.prefixes && new PrefixFiles(settings.prefixes, identityOf(context, [path, lora])),
      matcher: async (grammar) =>
        new LlamaMatcher(
          new LlamaGrammarEvaluationState({
            model,
            grammar: await llama.createGrammar({ grammar: toGbnf(grammar) }),
          }),
        ),
    };
    const template = {
      source: model.fileInfo.metadata.tokenizer.chat_template,
      bosToken: model.tokens.bosString ?? undefined,
      eosToken: model.tokens.eosString ?? undefined,
    };
    return {
      runtime,
      template,
      device: model.gpuLayers > 0 ? this.device : "cpu",
      ...(this.device !== "cpu" &&
        model.gpuLayers === 0 &&
        gpuLayers !== 0 && { gpuProblem: "too little of its memory is free for any layer of the model." }),
      threads,
      work: shared.work,
    };
  }

  /** It stays on the CPU, because the chat model may have taken all of the GPU's memory. */
  async loadEmbedder(path: string): Promise<Embedder> {
    const model = await this.#open(path, "embedding", 0);
    return Embedder.create(model, this.#chooseThreads).catch(async (cause: unknown) => {
      await model.dispose();
      return this.#fail(cause, path, "model");
    });
  }

  dispose(): Promise<void> {
    this.#threadCount.stop();
    return this.#llama.dispose();
  }

  /** Sets the threads of the next batches. The chat and the embedding model share them. */
  readonly #chooseThreads = (): void => {
    const { most, fixed } = this.#threads;
    this.#llama.maxThreads = fixed ? most : this.#threadCount.upTo(most);
  };

  async #open(path: string, wanted: Purpose, gpuLayers: number | undefined): Promise<LlamaModel> {
    const llama = this.#llama;
    const model = await checkGgufHeader(path)
      .then(() => llama.loadModel({ modelPath: path, gpuLayers: this.device === "cpu" ? 0 : gpuLayers }))
      .catch((cause: unknown) => this.#fail(cause, path, "model"));
    const actual = purposeOf(model);
    if (actual !== wanted) await model.dispose();
    requirePurpose(path, wanted, actual);
    return model;
  }

  #fail(cause: unknown, path: string, stage: "model" | "context"): never {
    const detail = [...new Set([messageOf(cause), ...this.#log.slice(0, 1)])].join(": ").replace(/\.$/, "");
    if (cause instanceof InsufficientMemoryError || /alloc|out of memory/i.test(detail)) {
      const message = `${path} does not fit in memory (${detail}). Lower the context size, or choose a smaller model or quantisation.`;
      throw new GerbilError("model_too_large", message, { cause });
    }
    if (/unknown (model architecture|pre-tokenizer)/i.test(detail)) {
      throw new GerbilError(
        "model_unsupported",
        `This llama.cpp cannot run ${path} (${detail}). Choose another model.`,
        { cause },
      );
    }
    if (stage === "context") {
      throw new GerbilError(
        "runtime_failed",
        `${path} could not be set up (${detail}). Check contextSize and lora.`,
        { cause },
      );
    }
    const advice = "Download it again; for a cached model, `gerbil models pull <model>` does that.";
    throw new GerbilError("model_corrupt", `${path} is damaged or not a GGUF model (${detail}). ${advice}`, {
      cause,
    });
  }
}

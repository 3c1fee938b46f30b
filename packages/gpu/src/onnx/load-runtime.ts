import type { OnnxConfig } from "@gerbil/core/internal";
import {
  type Runtime,
  type TemplateSource,
  type TokenizerSettings,
  templateIn,
  tokenText,
} from "@gerbil/core/internal";
import { AutoModelForCausalLM, env } from "@huggingface/transformers";
import type { ModelFiles } from "../files/ensure-files.ts";
import type { PrefixFiles } from "../files/prefix-files.ts";
import { manifestName } from "../files/storage.ts";
import type { Device } from "../worker/protocol.ts";
import { replaceProducts } from "./int8/replace-products.ts";
import { loadNetwork } from "./load-network.ts";
import { OnnxMatcher } from "./matcher.ts";
import { Network } from "./network.ts";
import { PrefixMemory } from "./prefix-memory.ts";
import { SavedPrefixes } from "./saved-prefixes.ts";
import { OnnxSequence } from "./sequence.ts";
import { OnnxTokenizer, type TokenizerFile } from "./tokenizer.ts";

interface RuntimeSettings {
  device: Device;
  contextSize?: number;
  sequences?: number;
  /** Where prefixes are saved for later visits. */
  prefixFiles?: PrefixFiles;
  /** Called when inference has failed, or the GPU is lost. */
  onFailure(cause: unknown): void;
}

const defaultContextSize = 4096;
/** An abort waits for a batch, and a graph without `num_logits_to_keep` makes logits for all of it. */
const batching = {
  webgpu: { tokens: 128, tokenCost: 0.3 },
  cpu: { tokens: 64, tokenCost: 0.3 },
  wasm: { tokens: 32, tokenCost: 0.15 },
};

export async function loadRuntime(
  files: ModelFiles,
  { device, contextSize = defaultContextSize, sequences = 2, prefixFiles, onFailure }: RuntimeSettings,
): Promise<{ runtime: Runtime; template: TemplateSource; notes: OnnxConfig["gerbil"] }> {
  const manifest = await files.text(manifestName);
  const config = (await files.json<OnnxConfig>("config.json")) ?? {};
  if (device === "wasm") await replaceProducts(files, config);
  const model = await loadNetwork(AutoModelForCausalLM, files, device).finally(() =>
    files.replacements.clear(),
  );
  // Only a browser gives access to the device.
  const gpu =
    device === "webgpu" ? ((await env.backends.onnx.webgpu?.device) as GPUDevice | undefined) : undefined;
  void gpu?.lost.then(({ message }) => onFailure(`the GPU was lost: ${message}`));
  const network = new Network(model, batching[device], onFailure, gpu);
  const settings = (await files.json<TokenizerSettings>("tokenizer_config.json")) ?? {};
  const ends = [await files.json<OnnxConfig>("generation_config.json"), config, config.text_config].flatMap(
    (each) => each?.eos_token_id ?? [],
  );
  const tokenizer = new OnnxTokenizer(
    (await files.json<TokenizerFile>("tokenizer.json")) as TokenizerFile,
    settings,
    ends,
  );
  // Node's WebGPU would have to bring a state over to cut it.
  const recent = network.cuts && (device !== "webgpu" || gpu) ? new PrefixMemory() : undefined;
  const saved =
    prefixFiles &&
    new SavedPrefixes({
      files: prefixFiles,
      identity: JSON.stringify([manifest, device, env.version, env.backends.onnx.versions]),
      isCached: async () => manifest !== undefined && (await files.text(manifestName)) === manifest,
      memory: network.memory,
      recent,
    });
  return {
    runtime: {
      contextSize: Math.min(
        contextSize,
        (config.text_config ?? config).max_position_embeddings ?? contextSize,
      ),
      tokenizer,
      sequences: Array.from({ length: sequences }, () => new OnnxSequence(network, tokenizer)),
      prefixes: saved ?? recent,
      matcher: async (grammar) => OnnxMatcher.start(grammar, tokenizer),
    },
    template: {
      source: (await files.text("chat_template.jinja")) ?? templateIn(settings),
      bosToken: tokenText(settings.bos_token),
      eosToken: tokenText(settings.eos_token),
    },
    notes: config.gerbil,
  };
}

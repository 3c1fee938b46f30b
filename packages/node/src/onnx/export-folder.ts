import { copyFile, mkdir, mkdtemp, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type FetchOptions, GerbilError } from "@gerbil/core";
import { findInCatalogue, Graph, retryWhileBusy } from "@gerbil/core/internal";
import { type Checkpoint, checkpointTemplate, checkpointTensors } from "../convert/checkpoint.ts";
import { architectureOf, type ConfigFile, isLlamaLike } from "../convert/config-file.ts";
import { readJson } from "../convert/folder-files.ts";
import { type LlamaConfig, readLlamaConfig } from "../convert/llama-config.ts";
import { mapLlama } from "../convert/llama-tensors.ts";
import { blockValues } from "../convert/q8.ts";
import { explainDiskError, megabytes, requireSpace } from "../models/disk.ts";
import { makeRoomFor } from "./export-target.ts";
import { foldMultipliers } from "./fold-multipliers.ts";
import { addLlama } from "./llama-graph.ts";
import { WeightsFile } from "./weights-file.ts";

const graphName = "model_quantized.onnx";
const copied = ["tokenizer.json", "tokenizer_config.json", "generation_config.json"];
/** The table of rotations grows with the context. */
const maxPositions = 8192;
/** A browser holds the weights in one buffer. */
const maxBytes = 2 ** 31 - 1;
const bytesPerValue = 1 + 4 / blockValues;

function refuse(model: string, reason: string): GerbilError {
  const advice =
    "Gerbil exports Llama and dense Granite safetensors. For others, name a repository with an ONNX build for transformers.js.";
  return new GerbilError("model_unsupported", `${model} cannot be exported: ${reason}. ${advice}`);
}

/** Reads everything but the weights, and refuses a model that cannot be exported. */
export async function readExportable(
  folder: string,
  model: string,
): Promise<{ file: ConfigFile; config: LlamaConfig }> {
  const file = await readJson<ConfigFile>(folder, "config.json", model);
  if (!file) throw refuse(model, "it has no config.json");
  if (!isLlamaLike(file)) throw refuse(model, `its architecture is ${architectureOf(file)}`);
  if (!(await readdir(folder)).includes("tokenizer.json")) throw refuse(model, "it has no tokenizer.json");
  const config = readLlamaConfig(file, model);
  const { width, feedForward, heads, headSize } = config;
  if ([width, feedForward, heads * headSize, 2 * headSize].some((size) => size % blockValues !== 0))
    throw refuse(model, "its widths are not multiples of 32, or its head size is not a multiple of 16");
  return { file, config };
}

/** Writes a checkpoint as 8-bit ONNX. Nothing in `target` changes until all of it is ready. */
export async function exportFolder(
  checkpoint: Checkpoint,
  target: string,
  model: string,
  { signal, onProgress }: FetchOptions,
): Promise<void> {
  const { folder } = checkpoint;
  const { file, config } = await readExportable(folder, model);
  const names = await readdir(folder);
  const stored = await checkpointTensors(checkpoint, model);
  const tensors = foldMultipliers(
    new Map(mapLlama(stored, config, model, (tensor, name) => [name, tensor] as const)),
    config,
  );
  const total = [...tensors.values()].reduce(
    (sum, { shape: [rows = 0, columns = 0] }) => sum + rows * columns * bytesPerValue,
    0,
  );
  if (total > maxBytes)
    throw new GerbilError(
      "model_too_large",
      `${model} would take ${megabytes(total)}, and a browser can load 2 GB. Choose a smaller model.`,
    );

  let draft: string | undefined;
  try {
    await mkdir(join(target, "onnx"), { recursive: true });
    await requireSpace(target, total);
    draft = await mkdtemp(join(target, ".draft-"));
    const [graph, positions] = [new Graph(), Math.min(config.positions, maxPositions)];
    const data = await open(join(draft, `${graphName}_data`), "w");
    let loaded = 0;
    const weights = new WeightsFile(graph, data, `${graphName}_data`, (count) => {
      signal?.throwIfAborted();
      loaded += count * bytesPerValue;
      onProgress?.({ type: "convert", model, loaded, total });
    });
    await addLlama(graph, weights, tensors, config, positions).finally(() => data.close());
    await writeFile(join(draft, graphName), graph.finish());
    for (const name of copied.filter((each) => names.includes(each)))
      await copyFile(join(folder, name), join(draft, name));
    const template = await checkpointTemplate(checkpoint);
    if (template) await writeFile(join(draft, "chat_template.jinja"), template);
    const settings = {
      ...file,
      architectures: ["LlamaForCausalLM"],
      model_type: "llama",
      max_position_embeddings: positions,
      "transformers.js_config": { dtype: "q8", use_external_data_format: true },
      gerbil: { catalogueId: findInCatalogue(model)?.id },
    };
    await writeFile(join(draft, "config.json"), JSON.stringify(settings, null, 2));

    const written = (await readdir(draft)).sort(
      (a, b) => Number(a === "config.json") - Number(b === "config.json"),
    );
    const placeOf = (name: string): string => (name.startsWith(graphName) ? `onnx/${name}` : name);
    await makeRoomFor(target, written.map(placeOf));
    for (const name of written) {
      const from = join(draft, name);
      await retryWhileBusy(() => rename(from, join(target, placeOf(name))));
    }
  } catch (error) {
    throw explainDiskError(error, dirname(target));
  } finally {
    if (draft) await rm(draft, { recursive: true, force: true });
  }
}

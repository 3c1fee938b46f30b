// How transformers.js names a model's files.

/** The parts of `config.json` that Gerbil reads. */
export interface OnnxConfig {
  architectures?: string[];
  model_type?: string;
  max_position_embeddings?: number;
  eos_token_id?: number | number[];
  text_config?: OnnxConfig;
  "transformers.js_config"?: {
    use_external_data_format?: boolean | number | Record<string, boolean | number>;
  };
  /** What `gerbil models export` notes. An export has the id of its catalogue entry. A `copied` one is a hub's own build. */
  gerbil?: { catalogueId?: string; copied?: boolean };
}

export const requiredFiles: readonly string[] = ["config.json", "tokenizer.json", "tokenizer_config.json"];
export const optionalFiles: readonly string[] = ["generation_config.json", "chat_template.jinja"];

/** The builds that a GPU can run, the best first: all of them, and those that need no 16-bit floats. */
export const gpuDtypes: Record<"all" | "withoutHalves", string[]> = {
  all: ["q4f16", "q4", "fp16", "q8", "fp32"],
  withoutHalves: ["q4", "q8", "fp32"],
};

/** The builds that WASM or a CPU can run, the best first. */
export const processorDtypes: string[] = ["q8", "q4", "fp32"];

/** Those of `dtypes` that compute a model correctly. Granite's activations reach the largest 16-bit float. */
export function safeDtypes(config: OnnxConfig, dtypes: readonly string[]): readonly string[] {
  const overflows = (config.text_config ?? config).model_type?.startsWith("granite");
  return overflows ? dtypes.filter((dtype) => gpuDtypes.withoutHalves.includes(dtype)) : dtypes;
}

/** A build's graphs, each followed by its external data. A vision-language model is loaded without its eyes. */
export function onnxWeightFiles(config: OnnxConfig, dtype: string): string[] {
  const parts = config.architectures?.[0]?.endsWith("ForConditionalGeneration")
    ? ["embed_tokens", "decoder_model_merged"]
    : ["model"];
  const suffix = dtype === "fp32" ? "" : dtype === "q8" ? "_quantized" : `_${dtype}`;
  const external = config["transformers.js_config"]?.use_external_data_format ?? 0;
  return parts.flatMap((part) => {
    const name = `${part}${suffix}.onnx`;
    const chunks = Number(typeof external === "object" ? (external[name] ?? external[part] ?? 0) : external);
    return [
      name,
      ...Array.from({ length: chunks }, (_, index) => `${name}_data${index > 0 ? `_${index}` : ""}`),
    ].map((file) => `onnx/${file}`);
  });
}

import { Graph } from "../../core/src/onnx/graph.ts";
import { exportModel } from "../../node/src/index.ts";
import { keptPositions, layerCache, sequenceLengths } from "../../node/src/onnx/llama-graph.ts";
import { folderWith } from "../../node/test/folders.ts";
import { llamaFiles } from "../../node/test/safetensors-model.ts";
import { plainTokens, seededRandom } from "../../node/test/tiny-model.ts";

/** A tokenizer as transformers saves it, with these added tokens after the plain ones. */
function tokenizerFiles(added, chat_template) {
  const step = { type: "ByteLevel", add_prefix_space: false };
  const tokenizer = {
    ...JSON.parse(llamaFiles()["tokenizer.json"]),
    normalizer: null,
    post_processor: null,
    pre_tokenizer: step,
    decoder: step,
    added_tokens: added.map((content, index) => ({
      id: plainTokens.length + index,
      content,
      special: content.startsWith("<|"),
    })),
  };
  return {
    "tokenizer.json": JSON.stringify(tokenizer),
    "tokenizer_config.json": JSON.stringify({ eos_token: "<|im_end|>", chat_template }),
  };
}

const turnMarkers = ["<|im_start|>", "<|im_end|>"];

/** The folder of a one-layer Llama with random weights, as `gerbil models export` writes it. */
export async function tinyLlama(options) {
  const target = folderWith();
  await exportModel(folderWith({ ...llamaFiles(options), ...tokenizerFiles(turnMarkers) }), target);
  return target;
}

/** The same with logits for this many tokens. Those that the tokenizer lacks have zeros for weights. */
export function wideLlama(vocabulary) {
  const change = (tensor) => {
    if (!tensor.name.includes("embed_tokens")) return tensor;
    const values = new Float32Array(vocabulary * tensor.shape[1]);
    values.set(tensor.values);
    return { ...tensor, values, shape: [vocabulary, tensor.shape[1]] };
  };
  return tinyLlama({ config: { vocab_size: vocabulary }, change });
}

/**
 * A stand-in with the graphs, inputs and outputs of Qwen3.5's ONNX build: embeddings apart, three positions for each
 * token, and a recurrent layer before an attention layer. Its logits depend on all of them.
 */
export function tinyQwen35(template) {
  const added = [
    ...turnMarkers,
    "<tool_call>",
    "</tool_call>",
    "<tool_response>",
    "</tool_response>",
    "<think>",
    "</think>",
  ];
  const [width, vocabulary, random] = [32, plainTokens.length + added.length, seededRandom(5)];
  const weights = (graph, rows, columns) =>
    graph.constant("float32", [rows, columns], Float32Array.from({ length: rows * columns }, random));

  const embeddings = new Graph();
  embeddings.node(
    "Gather",
    [
      weights(embeddings, vocabulary, width),
      embeddings.input("input_ids", "int64", ["batch_size", "sequence_length"]),
    ],
    {
      outputs: [embeddings.output("inputs_embeds", ["batch_size", "sequence_length", width])],
    },
  );

  const graph = new Graph();
  const positions = graph.node(
    "Cast",
    [graph.input("position_ids", "int64", [3, "batch_size", "sequence_length"])],
    { integers: { to: 1 } },
  );
  const place = graph.node("Unsqueeze", [
    graph.node("ReduceSum", [positions, graph.integers(0)], { integers: { keepdims: 0 } }),
    graph.integers(2),
  ]);
  const placed = graph.node("Mul", [
    graph.input("inputs_embeds", "float32", ["batch_size", "sequence_length", width]),
    graph.node("Cos", [place]),
  ]);
  let state = graph.node("CumSum", [placed, graph.constant("int64", [], BigInt64Array.of(1n))]);
  for (const part of ["conv", "recurrent"]) {
    state = graph.node("Add", [state, graph.input(`past_${part}.0`, "float32", ["batch_size", 1, width])]);
    const output = graph.output(`present_${part}.0`, ["batch_size", 1, width]);
    // Each part keeps half of the running sum.
    const sum = graph.node("ReduceSum", [placed, graph.integers(1)]);
    graph.node(
      "Add",
      [`past_${part}.0`, graph.node("Mul", [sum, graph.constant("float32", [], Float32Array.of(0.5))])],
      { outputs: [output] },
    );
  }
  const { past, present } = layerCache(graph, 1, 2, width / 2);
  const lengths = sequenceLengths(
    graph,
    graph.input("attention_mask", "int64", ["batch_size", "total_sequence_length"]),
  );
  const attended = graph.node("GroupQueryAttention", [placed, placed, placed, ...past, ...lengths], {
    domain: "com.microsoft",
    integers: { num_heads: 2, kv_num_heads: 2 },
    outputs: ["attended", ...present],
  });
  const mixed = graph.node("Sin", [
    graph.node("MatMul", [graph.node("Add", [state, attended]), weights(graph, width, width)]),
  ]);
  graph.node("MatMul", [keptPositions(graph, mixed), weights(graph, width, vocabulary)], {
    outputs: [graph.output("logits", ["batch_size", "kept", vocabulary])],
  });

  const text_config = {
    model_type: "qwen3_5_text",
    layer_types: ["linear_attention", "full_attention"],
    max_position_embeddings: 8192,
  };
  return folderWith({
    ...tokenizerFiles(added),
    ...(template && { "chat_template.jinja": template }),
    "config.json": JSON.stringify({
      architectures: ["Qwen3_5ForConditionalGeneration"],
      model_type: "qwen3_5",
      text_config,
    }),
    "onnx/embed_tokens_q4.onnx": embeddings.finish(),
    "onnx/decoder_model_merged_q4.onnx": graph.finish(),
  });
}

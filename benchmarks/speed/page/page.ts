// One turn that should give a call: by Gerbil, and by a plain transformers.js loop on the same files.
import { AutoModelForCausalLM, AutoTokenizer, env, type Tensor } from "@huggingface/transformers";
import { WebGPUEngine } from "../../../packages/gpu/dist/index.js";
import { callsIn, openingFor } from "../plain-loop.ts";
import { type Call, type Exchange, isRight, type Task, tasks } from "../tasks.ts";
import { tools } from "../tools.ts";

type Caller = (prompt: string) => Promise<Call[]>;

const task = tasks[0] as Task;
const offered = tools.slice(0, task.tools);
/** A call of these tools takes at most this many. */
const maxCallTokens = 40;

const loaders: Record<string, () => Promise<Caller>> = {
  async gerbil() {
    const engine = await WebGPUEngine.create({ model: "/models/model", device: "wasm" });
    return async (prompt) => (await engine.generate(prompt, { tools: offered })).toolCalls;
  },
  async "plain loop"() {
    Object.assign(env, {
      allowLocalModels: true,
      allowRemoteModels: false,
      localModelPath: "/models/",
      useBrowserCache: false,
    });
    const runtime = "/runtime/ort-wasm-simd-threaded.asyncify";
    Object.assign(env.backends.onnx.wasm as object, {
      wasmPaths: { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` },
    });
    const [tokenizer, model] = [
      await AutoTokenizer.from_pretrained("model"),
      await AutoModelForCausalLM.from_pretrained("model", { device: "wasm" }),
    ];
    return async (content) => {
      const inputs = tokenizer.apply_chat_template([...openingFor(offered), { role: "user", content }], {
        tokenize: false,
        add_generation_prompt: true,
      });
      // Without a grammar, it calls only if its reply is begun for it.
      const start = '{"name": "';
      const encoded = tokenizer(inputs + start);
      const output = (await model.generate({
        ...encoded,
        max_new_tokens: maxCallTokens,
        do_sample: false,
      })) as Tensor;
      return callsIn(
        start +
          tokenizer.decode(output.tolist()[0].slice(encoded.input_ids.size), { skip_special_tokens: true }),
      );
    };
  },
};

let caller: Caller;
Object.assign(window, {
  async load(name: string) {
    caller = await (loaders[name] as (typeof loaders)[string])();
  },
  async play(round: number) {
    const exchange = task.conversations(round)[0]?.[0] as Exchange;
    const start = performance.now();
    const calls = await caller(exchange.prompt);
    return { ms: performance.now() - start, right: isRight(exchange, calls) };
  },
});

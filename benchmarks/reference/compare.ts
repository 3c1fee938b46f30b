// Compares a model, converted and exported, with the output of transformers_reference.py, which it reads from stdin.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { PromptEncoder } from "../../packages/core/src/decoder/prompt-encoder.ts";
import type { Runtime, Sampler, Sequence } from "../../packages/core/src/decoder/runtime.ts";
import { ChatTemplate, type TemplateSource } from "../../packages/core/src/formats/chat-template.ts";
import { formatFor } from "../../packages/core/src/formats/formats.ts";
import type { Message } from "../../packages/core/src/model/message.ts";
import type { ModelRequest, ToolSpec } from "../../packages/core/src/model/model.ts";
import { diskStorage } from "../../packages/gpu/src/files/disk-storage.ts";
import { ensureFiles, type ModelFiles } from "../../packages/gpu/src/files/ensure-files.ts";
import { replaceProducts } from "../../packages/gpu/src/onnx/int8/replace-products.ts";
import { loadRuntime } from "../../packages/gpu/src/onnx/load-runtime.ts";
import { Backend } from "../../packages/node/src/llama/backend.ts";
import { pullModel } from "../../packages/node/src/models/manage.ts";
import { exportModel } from "../../packages/node/src/onnx/export-model.ts";

interface Reply {
  messages: {
    role: string;
    content: string;
    tool_calls?: { function: { name: string; arguments: object } }[];
  }[];
  tools: { function: ToolSpec }[];
  input: number[];
  output: number[];
  second: number[];
}

interface Reference {
  model: string;
  texts: { text: string; tokens: number[] }[];
  replies: Reply[];
}

const { model, texts, replies } = (await json(process.stdin)) as Reference;
const greedy: Sampler = {
  temperature: 0,
  topP: 1,
  topK: 0,
  minP: 0,
  seed: 0,
  repeatPenalty: 1,
  recent: () => [],
  matcher: () => undefined,
};

function requestOf({ messages, tools }: Reply): ModelRequest {
  return {
    messages: messages.map(({ tool_calls: calls, ...message }) => ({
      ...message,
      toolCalls: calls?.map(({ function: call }) => ({ id: "", name: call.name, args: call.arguments })),
    })) as Message[],
    tools: tools.map((tool) => tool.function),
    toolChoice: "auto",
    thinking: false,
    stop: [],
    sampling: {},
  };
}

async function compare(name: string, loaded: { runtime: Runtime; template: TemplateSource }): Promise<void> {
  const { tokenizer, sequences } = loaded.runtime;
  const [sequence, template] = [sequences[0] as Sequence, new ChatTemplate(loaded.template)];
  const format = formatFor(template);
  const encoder = new PromptEncoder(tokenizer, [...format.syntax.openers, ...format.syntax.closers]);
  const sameTexts = texts.filter(
    ({ text, tokens }) => String(tokenizer.encode(text, false)) === String(tokens),
  );
  const count = { prompts: 0, first: 0, second: 0 };
  for (const reply of replies) {
    const { input, output, second } = reply;
    count.prompts += Number(
      String(encoder.encode(format.render(requestOf(reply), template)).tokens) === String(input),
    );
    await sequence.rewind(0);
    // Each token is picked after the reference's own, so that one near tie does not spoil the rest.
    for (const [index, token] of output.entries()) {
      const picked = await sequence.step(index === 0 ? input : output.slice(index - 1, index), greedy);
      count.first += Number(picked === token);
      count.second += Number(picked === second[index]);
    }
  }
  console.log(`${name}
  texts with the same tokens: ${sameTexts.length} of ${texts.length}
  chat prompts with the same tokens: ${count.prompts} of ${replies.length}
  greedy tokens that agree: ${count.first} of ${replies.flatMap(({ output }) => output).length}
  greedy tokens that are the reference's second choice: ${count.second}`);
}

const backend = await Backend.start("cpu");
await compare("llama.cpp", await backend.load(await pullModel(model)));
await backend.dispose();

const folder = await mkdtemp(join(tmpdir(), "gerbil-reference-"));
try {
  const exported = (): Promise<ModelFiles> =>
    ensureFiles(
      { id: model, base: `${pathToFileURL(folder)}/`, onHub: false },
      ["q8"],
      diskStorage(),
      () => {},
    );
  const settings = { device: "cpu", onFailure: console.error } as const;
  await exportModel(model, folder);
  await compare("ONNX, as exported", await loadRuntime(await exported(), settings));

  const files = await exported();
  await replaceProducts(files, (await files.json("config.json")) ?? {});
  for (const [name, bytes] of files.replacements) await writeFile(join(folder, name), bytes);
  await compare("ONNX, with the integer products of WASM", await loadRuntime(await exported(), settings));
} finally {
  await rm(folder, { recursive: true });
}

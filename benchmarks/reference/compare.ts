// Compares the converted starter with the output of transformers_reference.py, which it reads from stdin.
import { json } from "node:stream/consumers";
import { PromptEncoder } from "../../packages/core/src/decoder/prompt-encoder.ts";
import type { Sampler, Sequence } from "../../packages/core/src/decoder/runtime.ts";
import { ChatTemplate, outside } from "../../packages/core/src/formats/chat-template.ts";
import { Backend } from "../../packages/node/src/llama/backend.ts";
import { pullModel } from "../../packages/node/src/models/manage.ts";

interface Reference {
  texts: { text: string; tokens: number[] }[];
  replies: { prompt: string; input: number[]; output: number[]; second: number[] }[];
}

const { texts, replies } = (await json(process.stdin)) as Reference;
const backend = await Backend.start("cpu");
const { runtime, template } = await backend.load(await pullModel("starter"));
const sequence = runtime.sequences[0] as Sequence;
const encoder = new PromptEncoder(runtime.tokenizer, []);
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

const sameTexts = texts.filter(
  ({ text, tokens }) => String(runtime.tokenizer.encode(text, false)) === String(tokens),
);
console.log(`texts with the same tokens: ${sameTexts.length} of ${texts.length}`);

const count = { prompts: 0, first: 0, second: 0 };
for (const { prompt, input, output, second } of replies) {
  const rendered = new ChatTemplate(template).render([{ role: "user", content: [outside(prompt)] }], {
    thinking: false,
  });
  count.prompts += Number(String(encoder.encode(rendered).tokens) === String(input));
  await sequence.rewind(0);
  // Each token is picked after the reference's own, so that one near tie does not spoil the rest.
  for (const [index, token] of output.entries()) {
    const picked = await sequence.step(index === 0 ? input : output.slice(index - 1, index), greedy);
    count.first += Number(picked === token);
    count.second += Number(picked === second[index]);
  }
}
console.log(`chat prompts with the same tokens: ${count.prompts} of ${replies.length}`);
console.log(`greedy tokens that agree: ${count.first} of ${replies.flatMap(({ output }) => output).length}`);
console.log(`greedy tokens that are the reference's second choice: ${count.second}`);
await backend.dispose();

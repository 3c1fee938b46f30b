import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { PromptEncoder } from "../../packages/core/src/decoder/prompt-encoder.ts";
import { ChatTemplate } from "../../packages/core/src/formats/chat-template.ts";
import { hermes } from "../../packages/core/src/formats/hermes.ts";
import { LruCache } from "../../packages/core/src/lru-cache.ts";
import type { Message } from "../../packages/core/src/model/message.ts";
import type { ModelRequest, ToolSpec } from "../../packages/core/src/model/model.ts";
import { ReplyReader } from "../../packages/core/src/parsing/reply-reader.ts";
import { LlamaTokenizer } from "../../packages/node/src/llama/tokenizer.ts";
import { ensureModel } from "../../packages/node/src/models/ensure-model.ts";
import { parseSource } from "../../packages/node/src/models/source.ts";
import type { Output } from "./chats.ts";
import { turnOf } from "./points.ts";

const requestOf = (messages: Message[], tools: readonly ToolSpec[]): ModelRequest => ({
  messages,
  tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
  toolChoice: "auto",
  thinking: false,
  stop: [],
  sampling: {},
});

/** Turns conversations into tokens with the format, the template and the tokenizer that Gerbil runs the model with. */
export class Renderer {
  readonly end: number;
  readonly template: ChatTemplate;
  readonly #tokenizer: LlamaTokenizer;
  readonly #encoder: PromptEncoder;

  private constructor(model: ConstructorParameters<typeof LlamaTokenizer>[0]) {
    const { tokens, fileInfo } = model;
    this.end = tokens.eos as number;
    this.template = new ChatTemplate({
      source: fileInfo.metadata.tokenizer.chat_template,
      bosToken: tokens.bosString ?? undefined,
      eosToken: tokens.eosString ?? undefined,
    });
    const tokenizer = new LlamaTokenizer(model);
    const [encode, known] = [tokenizer.encode.bind(tokenizer), new LruCache<string, number[]>(4096)];
    tokenizer.encode = (text, continues) => known.get(text) ?? known.set(text, encode(text, continues));
    this.#tokenizer = tokenizer;
    this.#encoder = new PromptEncoder(tokenizer, [...hermes.syntax.openers, ...hermes.syntax.closers]);
  }

  /** `base` is a repository or a folder. */
  static async load(base: string): Promise<Renderer> {
    const { path } = await ensureModel(parseSource(base), {});
    const require = createRequire(new URL("../../packages/node/", import.meta.url));
    const { getLlama } = await import(pathToFileURL(require.resolve("node-llama-cpp")).href);
    const llama = await getLlama({ gpu: false, build: "never", logLevel: "error" });
    return new Renderer(await llama.loadModel({ modelPath: path, vocabOnly: true }));
  }

  prompt(messages: Message[], tools: readonly ToolSpec[]): number[] {
    return this.#encoder.encode(hermes.render(requestOf(messages, tools), this.template)).tokens;
  }

  text(text: string): number[] {
    return this.#encoder.encodeOutput(text);
  }

  /** A whole turn, with the token that ends it. */
  output(output: Output): number[] {
    if ("text" in output) return [...this.text(output.text), this.end];
    const { segments } = hermes.render(
      requestOf([{ role: "user", content: "?" }, turnOf(output, "")], []),
      this.template,
    );
    return [...this.text(segments.findLast(({ kind }) => kind === "output")?.text ?? ""), this.end];
  }

  /** What a model's tokens say, unless they hold a broken call. */
  read(tokens: readonly number[], tools: readonly ToolSpec[]): Output | undefined {
    const written = Buffer.concat(tokens.map((token) => this.#tokenizer.bytes(token))).toString();
    const reader = new ReplyReader(hermes.syntax, requestOf([], tools));
    const events = [...reader.push(written), ...reader.finish(false)];
    if (events.some(({ type }) => type === "malformed-call")) return undefined;
    const calls = events.flatMap((event) =>
      event.type === "call" ? { name: event.name, args: event.args } : [],
    );
    return calls.length > 0 ? { calls } : { text: written.trim() };
  }
}

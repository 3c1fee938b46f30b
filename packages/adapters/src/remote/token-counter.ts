import type { ModelRequest } from "@gerbil/core";
import { LruCache } from "@gerbil/core/internal";
import { wireMessage } from "../wire/shapes.ts";

/** Pieces of text that are seldom more than a token. Each digit and sign counts as one. */
const pieces = /[A-Z]?[a-z]{1,5}|[A-Z]{1,2}|\s{2,8}|[!-~\t\n]/g;
/** Small vocabularies spell CJK and emoji almost byte by byte. */
const tokensPerWideByte = 2 / 3;
/** What a chat template adds: its default system prompt, and its words on how to call. */
const overhead = { prompt: 32, tools: 128 };
/** In a shorter prompt, the template outweighs the text. */
const leastToLearnFrom = 256;
/** A report further than this factor from the estimate is of something else, such as a truncated prompt. */
const credible = 4;

function estimate(text: string): number {
  const wideBytes = new TextEncoder().encode(text.replace(/\p{ASCII}+/gu, "")).length;
  return (text.match(pieces)?.length ?? 0) + Math.ceil(wideBytes * tokensPerWideByte);
}

/** A key and an estimate for each start of a prompt: its tools, and then each message more. */
function prefixesOf({ tools, messages }: ModelRequest): { key: string; tokens: number }[] {
  let hash = 1;
  let tokens = overhead.prompt + (tools.length > 0 ? overhead.tools : 0);
  return [tools, ...messages.map(wireMessage)].map((part) => {
    const text = JSON.stringify(part);
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    tokens += estimate(text);
    return { key: `${hash}:${tokens}`, tokens };
  });
}

/** Counts without the server's tokenizer: a start that it has reported on as reported, and the rest generously. */
export class TokenCounter {
  readonly #reported = new LruCache<string, number>(1024);
  /** Never below 1, since one conversation's cheap text says nothing of the next one's. */
  #scale = 1;

  count(request: ModelRequest): number {
    const prefixes = prefixesOf(request);
    const known = prefixes.findLast(({ key }) => this.#reported.get(key) !== undefined);
    const rest = (prefixes.at(-1)?.tokens ?? 0) - (known?.tokens ?? 0);
    return ((known && this.#reported.get(known.key)) ?? 0) + Math.ceil(rest * this.#scale);
  }

  learn(request: ModelRequest, reported: number): void {
    const whole = prefixesOf(request).at(-1);
    if (!whole) return;
    const ratio = reported / whole.tokens;
    const telling = whole.tokens >= leastToLearnFrom;
    if (telling && ratio < 1 / credible) return;
    this.#reported.set(whole.key, reported);
    if (telling) this.#scale = Math.min(Math.max(ratio, 1), credible);
  }
}

import { type Engine, GerbilError, type Prompt } from "@gerbil/core";
import { checkNumber, countTokens } from "@gerbil/core/internal";

/** Options of a skill's `ctx.chunks`. They describe what must fit in the context together with each chunk. */
export interface ChunkOptions {
  /** Builds the prompt that a chunk will be sent in. Default: the chunk alone. */
  prompt?(chunk: string): Prompt;
  /** The system prompt that will be sent with it. */
  system?: string;
  /** The schema of the reply, which also takes room in the prompt. */
  schema?: object | string;
  /** The number of tokens to reserve for the reply. Default: a quarter of the context, and at most 1,024. */
  maxTokens?: number;
  /** The maximum number of tokens in a chunk, at least 16. Default: as many as fit. */
  chunkTokens?: number;
}

/** No text has more on average, which bounds what is counted at a time. */
const maxCharactersPerToken = 16;
/** Shorter chunks would say nothing. */
const leastTokens = 16;

/** Where a chunk may end, the best first: at a diff's file or hunk, a paragraph, a line, a sentence, a word. */
const boundaries = [
  /\n(?=diff --git )/g,
  /\n(?=@@ |#{1,6} )/g,
  /\n\s*?\n/g,
  /\n/g,
  /[.!?]["')\]]?\s|[。！？]/g,
  /\s/g,
];

/** The reply's share of the context, if it would like `wanted` tokens. */
export function replyRoom(engine: Engine, wanted = 1024): number {
  return Math.min(wanted, Math.ceil(engine.info.contextSize / 4));
}

/** Pieces that each fit the context in their prompt, by the model's own count. Joined, they are the text. */
export async function chunksOf(
  engine: Engine,
  text: string,
  { prompt = (chunk) => chunk, chunkTokens, maxTokens, ...shown }: ChunkOptions,
  signal: AbortSignal,
): Promise<string[]> {
  checkNumber("maxTokens", maxTokens, { min: 1, whole: true });
  checkNumber("chunkTokens", chunkTokens, { min: leastTokens, whole: true });
  const frame = await countTokens(engine, prompt("."), shown);
  const { contextSize } = engine.info;
  const reply = maxTokens ?? replyRoom(engine);
  const room = Math.min(contextSize - frame - reply, chunkTokens ?? contextSize);
  if (room < leastTokens)
    throw new GerbilError(
      "context_overflow",
      `The instructions take ${frame} tokens and the reply ${reply}, which leaves no room for the text in a context ` +
        `of ${contextSize}. Shorten the skill's other inputs, or raise the context size.`,
    );

  const chunks: string[] = [];
  for (let start = 0; start < text.length; ) {
    let length = room * maxCharactersPerToken;
    for (;;) {
      signal.throwIfAborted();
      const chunk =
        start + length < text.length ? upToBoundary(text.slice(start, start + length)) : text.slice(start);
      const tokens = (await countTokens(engine, prompt(chunk), shown)) - frame;
      if (tokens <= room || chunk.length <= 2) {
        chunks.push(chunk);
        start += chunk.length;
        break;
      }
      length = Math.max(2, Math.floor(chunk.length * 0.95 * (room / tokens)));
    }
  }
  return chunks;
}

/** The start of `window` up to the best boundary in its second half. */
function upToBoundary(window: string): string {
  for (const boundary of boundaries) {
    const last = [...window.matchAll(boundary)].at(-1);
    const end = last ? last.index + last[0].length : 0;
    if (end > window.length / 2) return window.slice(0, end);
  }
  return /[\uD800-\uDBFF]/.test(window.slice(-1)) ? window.slice(0, -1) : window;
}

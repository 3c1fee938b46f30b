import type { ToolMatch } from "../model/example.ts";
import type { Model, ModelRequest, ToolSpec } from "../model/model.ts";
import { dot, type Embedder } from "./embedder.ts";
import { spelledOut } from "./terms.ts";

/** Options that choose which tools the model is shown when there are many. */
export interface ToolSearchOptions {
  /**
   * Roughly how many tokens the tool descriptions may take. If they need more, only the most relevant tools
   * are shown. `Infinity` shows all. Default: a third of the context, and at most 4,000.
   */
  toolBudget?: number;
  /**
   * How tools and examples are matched to a request. `words` is a BM25 keyword search. `embeddings` also
   * finds those that share no word with the request, and loads the embedding model. Default: `"embeddings"`
   * on a local engine whose embedding model can be loaded, and otherwise `"words"`.
   */
  toolSearch?: "words" | "embeddings";
}

interface FinderOptions extends ToolSearchOptions {
  signal: AbortSignal;
  /** How the tools' examples match the newest message. */
  taught?(): Promise<readonly ToolMatch[]>;
}

type Request = Pick<ModelRequest, "messages" | "tools" | "toolChoice">;

const maxDefaultBudget = 4000;
const charactersPerToken = 3.5;
/** An earlier choice is kept, and its cached tokens with it, while it has this many of the best tools. */
const keptIfItHas = 3;
/** A follow-up rarely names its tool, so this many of the last calls' tools stay in view. */
const recentCalls = 2;
/** The best match by words is worth this much cosine similarity. */
const wordWeight = 0.15;

/** Most pages have few tools, and never load it. */
const wordSearch = (): Promise<typeof import("./rank-by-words.ts")> => import("./rank-by-words.ts");

/** Finds the tools that matter to a request. */
export class ToolFinder {
  readonly #embedder: Embedder;

  constructor(embedder: Embedder) {
    this.#embedder = embedder;
  }

  /** The names of the tools to show, the most relevant first, or undefined if all fit. */
  async choose(
    model: Model,
    request: Request,
    options: FinderOptions,
    earlier: readonly string[] = [],
  ): Promise<string[] | undefined> {
    const { messages, tools, toolChoice } = request;
    let room =
      charactersPerToken * (options.toolBudget ?? Math.min(model.info.contextSize / 3, maxDefaultBudget));
    if (JSON.stringify(tools).length <= room) return undefined;

    const { matchByWords } = await wordSearch();
    const named = (name: string): ToolSpec[] => tools.filter((tool) => tool.name === name);
    const [newest = "", previous = ""] = messages
      .filter(({ role }) => role === "user")
      .map(({ content }) => content)
      .reverse();
    const called = messages.flatMap((message) =>
      message.role === "assistant" ? (message.toolCalls ?? []) : [],
    );
    const ranked = await this.#rank(model, newest, tools, options);
    const wanted = new Set([
      ...(typeof toolChoice === "object" ? named(toolChoice.name) : []),
      ...ranked.slice(0, keptIfItHas),
      ...called.slice(-recentCalls).flatMap(({ name }) => named(name)),
    ]);
    const kept = earlier.flatMap(named);
    const stays =
      kept.length > 0 &&
      JSON.stringify(kept).length <= room &&
      [...wanted].every((tool) => kept.includes(tool));
    if (stays) return kept.map(({ name }) => name);

    const chosen: string[] = [];
    for (const tool of new Set([
      ...wanted,
      ...ranked,
      ...matchByWords(previous, tools).map((match) => match.tool),
      ...tools,
    ])) {
      const size = JSON.stringify(tool).length + 1;
      if (size > room && chosen.length > 0) continue;
      chosen.push(tool.name);
      room -= size;
    }
    return chosen;
  }

  /** The tools that suit a text, the best first. By words alone, those that share none with it are left out. */
  async #rank(
    model: Model,
    text: string,
    tools: readonly ToolSpec[],
    { toolSearch, signal, taught }: FinderOptions,
  ): Promise<ToolSpec[]> {
    const { argumentText, matchByWords } = await wordSearch();
    const texts = tools.map((tool) => `${spelledOut(tool.name)}: ${tool.description} ${argumentText(tool)}`);
    const [query, ...vectors] =
      (await this.#embedder.embed(model, [text, ...texts], toolSearch, signal)) ?? [];
    const matches = matchByWords(text, tools);
    const byWords = new Map(matches.map(({ tool, score }) => [tool, score / (matches[0]?.score ?? 1)]));
    const byExamples = new Map((await taught?.())?.map(({ name, similarity }) => [name, similarity]));
    return tools
      .map((tool, index) => {
        const cosine = query ? dot(query, vectors[index] as Float32Array) : 0;
        const meaning = Math.max(cosine, byExamples.get(tool.name) ?? Number.NEGATIVE_INFINITY);
        return { tool, score: meaning + wordWeight * (byWords.get(tool) ?? 0) };
      })
      .filter(({ score }) => query || score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ tool }) => tool);
  }
}

/** A request with only the named tools, in that order. */
export function withTools<R extends Request>(request: R, names: readonly string[] | undefined): R {
  if (!names) return request;
  return {
    ...request,
    tools: names.flatMap((name) => request.tools.filter((tool) => tool.name === name)),
    hiddenTools: request.tools.map(({ name }) => name).filter((name) => !names.includes(name)),
  };
}

import { GerbilError } from "../errors.ts";
import { LruCache } from "../lru-cache.ts";
import type { Model, ModelRequest, ToolSpec } from "../model/model.ts";
import { spelledOut } from "./terms.ts";

/** How to choose the tools that the model sees, when there are many. */
export interface ToolSearchOptions {
  /** About how many tokens the tools' descriptions may take. Default: a third of the context, and at most 4,000. */
  toolBudget?: number;
  /** `embeddings` also finds a tool that a request shares no word with, and loads the embedding model. Default `words`. */
  toolSearch?: "words" | "embeddings";
}

type Request = Pick<ModelRequest, "messages" | "tools" | "toolChoice">;

const maxDefaultBudget = 4000;
const charactersPerToken = 3.5;
/** An earlier choice is kept, and its cached tokens with it, while it has this many of the best tools. */
const keptIfItHas = 3;
/** A follow-up rarely names its tool, so this many of the last calls' tools stay in view. */
const recentCalls = 2;
const embeddedCharacters = 1000;
/** The best match by words is worth this much cosine similarity. */
const wordWeight = 0.15;

/** Most pages have few tools, and never load it. */
const wordSearch = (): Promise<typeof import("./rank-by-words.ts")> => import("./rank-by-words.ts");

/** Finds the tools that matter to a request. */
export class ToolFinder {
  readonly #vectors = new LruCache<string, number[]>(4096);

  /** The names of the tools to show, the most relevant first, or undefined if all fit. */
  async choose(
    model: Model,
    request: Request,
    { toolBudget, toolSearch = "words", signal }: ToolSearchOptions & { signal: AbortSignal },
    earlier: readonly string[] = [],
  ): Promise<string[] | undefined> {
    const { messages, tools, toolChoice } = request;
    let room = charactersPerToken * (toolBudget ?? Math.min(model.info.contextSize / 3, maxDefaultBudget));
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
    const ranked =
      toolSearch === "words"
        ? matchByWords(newest, tools).map(({ tool }) => tool)
        : await this.#byMeaning(model, newest, tools, signal);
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

  async #byMeaning(
    model: Model,
    text: string,
    tools: readonly ToolSpec[],
    signal: AbortSignal,
  ): Promise<ToolSpec[]> {
    if (!model.embed)
      throw new GerbilError(
        "model_unsupported",
        `toolSearch "embeddings" needs an embedding model, and ${model.info.model} has none.`,
      );
    const { argumentText, matchByWords } = await wordSearch();
    const texts = tools.map((tool) =>
      `${spelledOut(tool.name)}: ${tool.description} ${argumentText(tool)}`.slice(0, embeddedCharacters),
    );
    const known = new Map(texts.map((each) => [each, this.#vectors.get(each)]));
    const missing = [...known.keys()].filter((each) => !known.get(each));
    const [query = [], ...fresh] = await model.embed([text.slice(0, embeddedCharacters), ...missing], signal);
    for (const [index, each] of missing.entries())
      known.set(each, this.#vectors.set(each, fresh[index] as number[]));

    const matches = matchByWords(text, tools);
    const byWords = new Map(matches.map(({ tool, score }) => [tool, score / (matches[0]?.score ?? 1)]));
    return tools
      .map((tool, index) => {
        const cosine = (known.get(texts[index] as string) ?? []).reduce(
          (sum, value, at) => sum + value * (query[at] ?? 0),
          0,
        );
        return { tool, score: cosine + wordWeight * (byWords.get(tool) ?? 0) };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ tool }) => tool);
  }
}

/** A request with only the named tools, in that order. */
export function withTools<R extends Request>(request: R, names: readonly string[] | undefined): R {
  return names
    ? { ...request, tools: names.flatMap((name) => request.tools.filter((tool) => tool.name === name)) }
    : request;
}

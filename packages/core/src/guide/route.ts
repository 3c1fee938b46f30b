import type { ToolSpec } from "../model/model.ts";
import { argumentText, rankByWords } from "../search/rank-by-words.ts";
import { overlap, termsOf } from "../search/terms.ts";
import type { Scratchpad } from "./scratchpad.ts";
import { noTool, requestLabel, toolBlock, toolLine } from "./worksheet.ts";

// Asked which tool to use, a small model names the first or the last. Asked how likely the request is after each
// tool's description, it tells them apart.

/** Each tool that is rated costs one pass over the request's start. */
const ratedTools = 8;
const ratedCharacters = 160;
/** In nats, for a full overlap of words. */
const wordWeight = 6;

/** Rates tools against one request. */
export class Router {
  readonly #pad: Scratchpad;
  readonly #request: string;
  readonly #terms: string[];
  #baseline: Promise<number> | undefined;

  constructor(pad: Scratchpad, request: string) {
    this.#pad = pad;
    this.#request = request;
    this.#terms = termsOf(request);
  }

  /** The likeliest tools, the best first. */
  async rank(tools: readonly ToolSpec[]): Promise<ToolSpec[]> {
    if (tools.length < 2) return [...tools];
    const scores = new Map<ToolSpec, number>();
    for (const tool of rankByWords(this.#request, tools).slice(0, ratedTools)) {
      const covered = overlap(this.#terms, termsOf(`${tool.name} ${tool.description} ${argumentText(tool)}`));
      scores.set(tool, (await this.#rate(toolLine(tool))) + wordWeight * (this.echo(tool) + covered));
    }
    return [...scores].sort(([, a], [, b]) => b - a).map(([tool]) => tool);
  }

  /** In nats: how much likelier the model finds the request after the tool's description than after none. */
  async gain(tool: ToolSpec): Promise<number> {
    this.#baseline ??= this.#rate(noTool);
    const baseline = await this.#baseline;
    return (await this.#rate(toolBlock(tool))) - baseline;
  }

  /** The share of the tool's name and description that the request repeats. */
  echo({ name, description }: ToolSpec): number {
    return overlap(termsOf(`${name} ${description}`), this.#terms);
  }

  #rate(heading: string): Promise<number> {
    const request = this.#request;
    const start =
      request.length <= ratedCharacters ? request : request.slice(0, ratedCharacters).replace(/\s+\S*$/, "");
    return this.#pad.rate(heading + requestLabel, ` ${start}`);
  }
}

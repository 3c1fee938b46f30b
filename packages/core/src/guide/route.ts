import type { ToolSpec } from "../model/model.ts";
import { argumentText, rankByWords } from "../search/rank-by-words.ts";
import { overlap, termsOf } from "../search/terms.ts";
import type { RouteEvidence } from "./evidence.ts";
import { fieldsOf, isEssential } from "./field.ts";
import type { Scratchpad } from "./scratchpad.ts";
import { noTool, requestLabel, toolBlock, toolLine } from "./worksheet.ts";

// Asked which tool to use, a small model names the first or the last. Asked how likely the request is after each
// tool's description, it tells them apart.

/** Each tool that is rated costs one pass over the request's start. */
const ratedTools = 8;
const ratedCharacters = 160;
/** In nats, for a full overlap of words. */
const wordWeight = 6;
const gainRange = { min: -5, max: 10 };
const maxGainPerWord = 3;

/** A tool, and by how many nats it trails the likeliest. */
export interface Ranked {
  tool: ToolSpec;
  behind: number;
}

/** Rates tools against one request. */
export class Router {
  readonly #pad: Scratchpad;
  readonly #request: string;
  /** The part of the request that is rated. */
  readonly #start: string;
  readonly #terms: string[];
  #baseline: Promise<number> | undefined;

  constructor(pad: Scratchpad, request: string) {
    this.#pad = pad;
    this.#request = request;
    this.#start =
      request.length <= ratedCharacters
        ? request
        : request.slice(0, ratedCharacters).replace(/\s+\S*$|[\uD800-\uDBFF]$/, "");
    this.#terms = termsOf(request);
  }

  /** The likeliest tools, the best first. */
  async rank(tools: readonly ToolSpec[]): Promise<Ranked[]> {
    if (tools.length < 2) return tools.map((tool) => ({ tool, behind: 0 }));
    const scores = new Map<ToolSpec, number>();
    for (const tool of rankByWords(this.#request, tools).slice(0, ratedTools)) {
      const covered = overlap(this.#terms, termsOf(`${tool.name} ${tool.description} ${argumentText(tool)}`));
      scores.set(tool, (await this.#rate(toolLine(tool))) + wordWeight * (this.#echo(tool) + covered));
    }
    const best = Math.max(...scores.values());
    return Array.from(scores, ([tool, score]) => ({ tool, behind: best - score })).sort(
      (a, b) => a.behind - b.behind,
    );
  }

  async evidence(tool: ToolSpec): Promise<RouteEvidence> {
    this.#baseline ??= this.#rate(noTool);
    const baseline = await this.#baseline;
    const gain = (await this.#rate(toolBlock(tool))) - baseline;
    return {
      gain: Math.min(Math.max(gain, gainRange.min), gainRange.max),
      gainPerWord: Math.min(maxGainPerWord, gain / this.#start.split(/\s+/).length),
      named: overlap(termsOf(tool.name), this.#terms),
      question: Number(/[?？]$/.test(this.#request)),
      bare: Number(!fieldsOf(tool.parameters).some(isEssential)),
    };
  }

  #echo({ name, description }: ToolSpec): number {
    return overlap(termsOf(`${name} ${description}`), this.#terms);
  }

  #rate(heading: string): Promise<number> {
    return this.#pad.rate(heading + requestLabel, ` ${this.#start}`);
  }
}

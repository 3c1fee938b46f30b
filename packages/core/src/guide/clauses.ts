import type { ToolSpec } from "../model/model.ts";
import { overlap, termsOf } from "../search/terms.ts";
import { Mentions, overlaps } from "./mentions.ts";

/** A part of a request, and the tool that its words point to. */
export interface Clause {
  text: string;
  tool: ToolSpec;
}

const joint = /(?:[,;.?!]\s+|\s+(?=(?:and|then)\s))(?:(?:and|then|also|finally|next|after that),?\s+)*/gi;

/** A request for several tools, cut where it turns from one to the next. Any other request gives one clause or none. */
export function clausesOf(request: string, tools: readonly ToolSpec[]): Clause[] {
  const { quotations } = new Mentions(request);
  const joints = Array.from(request.matchAll(joint), ({ index, 0: { length } }) => ({
    start: index,
    end: index + length,
  })).filter((span) => !quotations.some((quotation) => overlaps(quotation, span)));
  const vocabulary = tools.map((tool) => ({
    tool,
    name: termsOf(tool.name),
    all: termsOf(`${tool.name} ${tool.description}`),
  }));
  const parts: { start: number; end: number; tool: ToolSpec }[] = [];
  for (let index = 0; index <= joints.length; index++) {
    const [start, end] = [joints[index - 1]?.end ?? 0, joints[index]?.start ?? request.length];
    const terms = termsOf(request.slice(start, end));
    const [best, second] = vocabulary
      .map(({ tool, name, all }) => ({
        tool,
        score: overlap(name, terms) && overlap(name, terms) + overlap(all, terms),
      }))
      .sort((a, b) => b.score - a.score);
    const last = parts.at(-1);
    if (best && best.score > (second?.score ?? 0) && best.tool !== last?.tool)
      parts.push({ start: last ? start : 0, end, tool: best.tool });
    else if (last) last.end = end;
  }
  return parts.map(({ start, end, tool }) => ({ text: request.slice(start, end), tool }));
}

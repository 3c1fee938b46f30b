import MiniSearch from "minisearch";
import type { ToolSpec } from "../model/model.ts";
import { propertiesOf, valuesOf } from "../schema/json-schema.ts";
import { termsOf } from "./terms.ts";

const queryCharacters = 4000;

/** The words of a tool's arguments: their names, descriptions and listed values. */
export function argumentText({ parameters }: ToolSpec): string {
  return propertiesOf(parameters)
    .flatMap(({ name, schema }) =>
      typeof schema === "object" ? [name, schema.description ?? "", ...(valuesOf(schema) ?? [])] : [name],
    )
    .join(" ");
}

/** All tools, the best match for the text first. Those that match nothing keep their order. */
export function rankByWords(text: string, tools: readonly ToolSpec[]): ToolSpec[] {
  return [...new Set([...matchByWords(text, tools).map(({ tool }) => tool), ...tools])];
}

/** The tools that share words with the text, the best first, by BM25. */
export function matchByWords(text: string, tools: readonly ToolSpec[]): { tool: ToolSpec; score: number }[] {
  if (!text) return [];
  const index = new MiniSearch({ fields: ["name", "description", "arguments"], tokenize: termsOf });
  index.addAll(
    tools.map((tool, id) => ({
      id,
      name: tool.name,
      description: tool.description,
      arguments: argumentText(tool),
    })),
  );
  const query = [
    ...new Set(
      termsOf(
        text.length > queryCharacters
          ? `${text.slice(0, queryCharacters / 2)} ${text.slice(-queryCharacters / 2)}`
          : text,
      ),
    ),
  ];
  const found = index.search(query.join(" "), {
    tokenize: (terms) => terms.split(" "),
    boost: { name: 1.5, arguments: 0.5 },
    // A typing error, or another form of a long word.
    fuzzy: (term) => (term.length > 4 ? 0.2 : false),
    prefix: (term) => term.length > 3,
  });
  return found.map(({ id, score }) => ({ tool: tools[id] as ToolSpec, score }));
}

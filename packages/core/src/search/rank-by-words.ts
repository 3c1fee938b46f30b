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

/** All tools, the best match for the text first, by BM25. Those that match nothing keep their order. */
export function rankByWords(text: string, tools: readonly ToolSpec[]): ToolSpec[] {
  const index = new MiniSearch({ fields: ["name", "description", "arguments"], tokenize: termsOf });
  index.addAll(
    tools.map((tool, id) => ({
      id,
      name: tool.name,
      description: tool.description,
      arguments: argumentText(tool),
    })),
  );
  const query = [...new Set(termsOf(text.slice(0, queryCharacters)))];
  const found = index.search(query.join(" "), {
    tokenize: (terms) => terms.split(" "),
    boost: { name: 1.5, arguments: 0.5 },
    // A typing error, or another form of a long word.
    fuzzy: (term) => (term.length > 4 ? 0.2 : false),
    prefix: (term) => term.length > 3,
  });
  return [...new Set([...found.map(({ id }) => tools[id] as ToolSpec), ...tools])];
}

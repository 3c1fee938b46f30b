import { join } from "node:path";
import type { AgentTool } from "@gerbil/core";
import { escapeText } from "@gerbil/core/internal";
import { confined, type FileOptions, rooted } from "./confine.ts";
import { entriesOf } from "./entries.ts";
import { readText } from "./read-text.ts";

const maxMatches = 20;
const maxFiles = 10_000;
/** Characters that are shown on each side of a match. */
const margin = 80;

/**
 * Creates the `file_search` tool, which finds up to 20 lines that contain a text in the files under `root`,
 * ignoring case. Its permission is `restricted`.
 */
export function fileSearch(options: FileOptions = {}): AgentTool {
  const settings = rooted(options);
  return {
    name: "file_search",
    description: "Search the files for a word or phrase, to find which mention it",
    parameters: {
      type: "object",
      properties: { text: { type: "string", minLength: 1, maxLength: 200, description: "The text to find" } },
      required: ["text"],
    },
    permission: "restricted",
    sideEffects: "read",
    execute: ({ text }: { text: string }, ctx) =>
      confined(".", settings, async (root) => {
        const pattern = new RegExp(escapeText(text), "iu");
        const matches: string[] = [];
        let files = 0;
        for await (const name of filesUnder(root, "", settings)) {
          ctx?.signal.throwIfAborted();
          if (++files > maxFiles) return { truncated: true, matches };
          // One binary or unreadable file must not fail the search.
          const file = await readText(join(root, name), name).catch(() => undefined);
          for (const match of matchesIn(file?.content ?? "", pattern)) {
            if (matches.length === maxMatches) return { truncated: true, matches };
            matches.push(`${name}:${match}`);
          }
        }
        return { matches };
      }),
  };
}

/** Links are not followed, so the walk stays inside the root and cannot loop. */
async function* filesUnder(root: string, folder: string, options: FileOptions): AsyncGenerator<string> {
  for (const entry of await entriesOf(join(root, folder), options).catch(() => [])) {
    if (entry.isFile()) yield folder + entry.name;
    else if (entry.isDirectory() && entry.name !== "node_modules")
      yield* filesUnder(root, `${folder}${entry.name}/`, options);
  }
}

function* matchesIn(content: string, pattern: RegExp): Generator<string> {
  for (const [index, line] of content.split(/\r\n?|\n/).entries()) {
    const match = pattern.exec(line);
    if (!match) continue;
    const shown = line.slice(Math.max(0, match.index - margin), match.index + match[0].length + margin);
    yield `${index + 1}: ${shown.trim()}`;
  }
}

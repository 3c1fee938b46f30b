import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { readJson } from "../../../packages/adapters/src/mcp/config/json-lines.ts";
import { serverOptions } from "../../../packages/adapters/src/mcp/config/server-entry.ts";
import { readCases } from "../../../packages/cli/src/eval/read-cases.ts";
import { loadProject } from "../../../packages/node/src/project/load-project.ts";
import { folderWith } from "../../../packages/node/test/folders.ts";
import { type Edit, edited, edits, swap, swapped } from "./damage.ts";
import { samples } from "./samples.ts";
import { explained, type Target } from "./targets.ts";

type Input = { name: keyof typeof samples; changes: Edit[] | Parameters<typeof swapped>[1] };

const folder = folderWith({
  ".gerbil/tools/greet.js": "export const greet = ({ who }) => who;",
  ".gerbil/agents/.keep": "",
});

/** Damaged copies of the samples whose names match, each given to `load` as a file. */
function damaged(
  names: RegExp,
  words: string[],
  load: (path: string, text: string) => Promise<boolean> | boolean,
): Target<Input> {
  const chosen = (Object.keys(samples) as Input["name"][]).filter((name) => names.test(name));
  return {
    inputs: fc.constantFrom(...chosen).chain((name) =>
      fc.record({
        name: fc.constant(name),
        changes: /^\{.*\}$/.test(samples[name]) ? fc.oneof(edits(words), swap) : edits(words),
      }),
    ),
    async accepts({ name, changes }) {
      const text = Array.isArray(changes) ? edited(samples[name], changes) : swapped(samples[name], changes);
      const path = join(folder, name);
      writeFileSync(path, text);
      try {
        return await load(path, text);
      } finally {
        rmSync(path);
      }
    },
  };
}

/** The one file is loaded or reported. What a module throws when it runs is its own affair. */
async function loads(path: string): Promise<boolean> {
  const { tools, agents, errors } = await loadProject(folder);
  assert.equal(tools.length + agents.length + errors.length, 1);
  for (const { line, message } of errors) {
    assert.ok(line >= 1, message);
    if (path.endsWith(".yaml")) explained(message);
  }
  return errors.length === 0;
}

const yamlWords = ["&a ", "*a", "<<: ", "- ", "? ", "---\n", "!!binary ", "|\n", "\n  ", "a: ", "[*a, *a]"];

export const toolFiles = damaged(
  /\.tool\./,
  ["[]", " | Order", " & Order", "Array<", "/**", "*/", "@param ", "?"],
  loads,
);

export const yamlFiles = damaged(/^\.gerbil.*\.yaml$/, yamlWords, loads);

/** The entries are only read: a damaged command must not be started, nor a damaged address called. */
export const mcpFiles = damaged(/mcp\.json/, ["${", ":-", "//", "/*", '{"a":'], (_, text) => {
  try {
    for (const entry of readJson(text)?.members?.get("mcpServers")?.members?.values() ?? [])
      serverOptions(entry, {});
    return true;
  } catch (error) {
    return explained((error as Error).message);
  }
});

export const evalFiles = damaged(/^cases/, yamlWords, (path) =>
  readCases(path, async () => [{ name: "greet", description: "Greet", parameters: { type: "object" } }]).then(
    () => true,
    ({ message }: Error) => {
      assert.ok(message.startsWith(path), message);
      return explained(message);
    },
  ),
);

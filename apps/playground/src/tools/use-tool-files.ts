import type { AgentTool } from "@gerbil/core";
import { useEffect, useMemo, useState } from "react";
import { useStoredState } from "../stored-state.ts";
import { type Compiled, compile } from "./compile.ts";

/** A tool's source, as a file in `.gerbil/tools` would hold it. */
export interface ToolFile {
  id: string;
  source: string;
  enabled: boolean;
  /** Marks an example that is not wanted. It can be restored. */
  deleted?: true;
  /** Marks an example that was only switched on or off, so that it follows the page's own source. */
  unedited?: true;
}

export type CompiledFile = ToolFile &
  Partial<Compiled> & {
    /** Its tool's name, even if another tool has taken it. */
    name?: string;
    /** Whether the browser has refused to store this source. */
    isUnsaved: boolean;
  };

export interface ToolFiles {
  files: CompiledFile[];
  deletedExamples: CompiledFile[];
  /** Those that are switched on and work. */
  active: { tool: AgentTool; source: string }[];
  /** The tools of `active`. The list stays the same object until a file changes. */
  tools: AgentTool[];
  /** Whether the browser has refused to store a change. */
  isUnsaved: boolean;
  save(file: ToolFile): void;
  remove(id: string): void;
}

const sources = import.meta.glob<string>("./examples/*.js", {
  query: "?raw",
  import: "default",
  eager: true,
});
const examples: ToolFile[] = Object.entries(sources).map(([id, source]) => ({ id, source, enabled: true }));

/** An example's source as the page brings it. Undefined for a tool of the user's own. */
export const originalOf = (id: string): string | undefined => examples.find((file) => file.id === id)?.source;

/** Only what the user has changed is stored: the examples stand behind it. */
export function useToolFiles(): ToolFiles {
  const [stored, update, saved] = useStoredState<ToolFile[]>({
    key: "tools",
    initial: [],
    isValid: (value) => Array.isArray(value) && value.every((file) => typeof file?.source === "string"),
    shared: true,
  });
  const [results, setResults] = useState(new Map<string, Compiled>());
  useEffect(() => {
    for (const { source } of [...examples, ...stored])
      void compile(source).then((result) => setResults((known) => new Map(known).set(source, result)));
  }, [stored]);
  const listed = useMemo(() => listOf(stored, saved, results), [stored, saved, results]);
  const put = (file: ToolFile): void =>
    update((current) => [...new Map([...current, file].map((each) => [each.id, each])).values()]);
  return {
    ...listed,
    isUnsaved: stored !== saved,
    save: ({ id, source, enabled }) =>
      put({ id, source, enabled, ...(source === originalOf(id) && { unedited: true }) }),
    remove(id) {
      const example = examples.find((file) => file.id === id);
      if (example) put({ ...example, deleted: true });
      else update((current) => current.filter((file) => file.id !== id));
    },
  };
}

/** The examples with the user's changes, and the user's own tools, by id. */
function withExamples(stored: ToolFile[]): Map<string, ToolFile> {
  const current = stored.map((file) =>
    file.unedited || file.deleted ? { ...file, source: originalOf(file.id) ?? file.source } : file,
  );
  return new Map([...examples, ...current].map((file) => [file.id, file]));
}

function listOf(
  stored: ToolFile[],
  saved: ToolFile[],
  results: Map<string, Compiled>,
): Omit<ToolFiles, "isUnsaved" | "save" | "remove"> {
  const lasting = withExamples(saved);
  const all = [...withExamples(stored).values()].map((file) => {
    const result = results.get(file.source);
    const isUnsaved = lasting.get(file.id)?.source !== file.source;
    return { ...file, ...result, name: result?.tool?.name, isUnsaved } as CompiledFile;
  });
  const files = withoutNamesakes(all.filter(({ deleted }) => !deleted));
  const active = files.flatMap(({ enabled, tool, source }) => (enabled && tool ? [{ tool, source }] : []));
  return {
    files,
    deletedExamples: all.filter(({ deleted }) => deleted),
    active,
    tools: active.map(({ tool }) => tool),
  };
}

/** Two tabs, or a restored example, can bring one name twice. The later tool has it, since that is the user's own. */
function withoutNamesakes(files: CompiledFile[]): CompiledFile[] {
  return files.map((file, place) => {
    const { name } = file;
    const isTaken =
      name && files.slice(place + 1).some(({ enabled, tool }) => enabled && tool?.name === name);
    const problem = `Not in use: another tool is named ${name}. Rename one, or switch the other off.`;
    return isTaken ? { ...file, tool: undefined, problem } : file;
  });
}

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
}

export type CompiledFile = ToolFile & Partial<Compiled>;

export interface ToolFiles {
  files: CompiledFile[];
  deletedExamples: CompiledFile[];
  /** Those that are switched on and work. */
  active: { tool: AgentTool; source: string }[];
  /** The tools of `active`. The list stays the same object until a file changes. */
  tools: AgentTool[];
  save(file: ToolFile): void;
  remove(id: string): void;
}

const sources = import.meta.glob<string>("./examples/*.js", {
  query: "?raw",
  import: "default",
  eager: true,
});
const examples: ToolFile[] = Object.entries(sources).map(([id, source]) => ({ id, source, enabled: true }));

export const isExample = (id: string): boolean => Object.hasOwn(sources, id);

/** Only what the user has changed is stored: the examples stand behind it. */
export function useToolFiles(): ToolFiles {
  const [stored, update] = useStoredState<ToolFile[]>({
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
  const listed = useMemo(() => listOf(stored, results), [stored, results]);
  const put = (file: ToolFile): void =>
    update((current) => [...new Map([...current, file].map((each) => [each.id, each])).values()]);
  return {
    ...listed,
    save: ({ id, source, enabled }) => put({ id, source, enabled }),
    remove(id) {
      const example = examples.find((file) => file.id === id);
      if (example) put({ ...example, deleted: true });
      else update((current) => current.filter((file) => file.id !== id));
    },
  };
}

function listOf(stored: ToolFile[], results: Map<string, Compiled>): Omit<ToolFiles, "save" | "remove"> {
  const byId = new Map([...examples, ...stored].map((file) => [file.id, file]));
  const all = [...byId.values()].map((file) => ({ ...file, ...results.get(file.source) }) as CompiledFile);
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
    const name = file.tool?.name;
    const isTaken =
      name && files.slice(place + 1).some(({ enabled, tool }) => enabled && tool?.name === name);
    return isTaken ? { ...file, tool: undefined, problem: `Another tool is named ${name}.` } : file;
  });
}

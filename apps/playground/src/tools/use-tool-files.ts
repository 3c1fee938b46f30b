import { type AgentTool, parseToolCalls } from "@gerbil/core";
import { useEffect, useState } from "react";
import { useStoredState } from "../stored-state.ts";

/** A tool's source, as a file in `.gerbil/tools` would hold it. */
export interface ToolFile {
  id: string;
  source: string;
  enabled: boolean;
}

export type Compiled = { tool: AgentTool; problem?: undefined } | { tool?: undefined; problem: string };

export interface ToolFiles {
  files: (ToolFile & Partial<Compiled>)[];
  /** Those that are switched on and work. */
  tools: AgentTool[];
  save(file: ToolFile): void;
  remove(id: string): void;
}

const sources = import.meta.glob<string>("./examples/*.js", {
  query: "?raw",
  import: "default",
  eager: true,
});
const examples = Object.entries(sources)
  .reverse()
  .map(([id, source]) => ({ id, source, enabled: true }));
const compiled = new Map<string, Promise<Compiled>>();

/** Runs a source as a module, which needs no eval, and checks its tool as an engine would. */
export function compile(source: string): Promise<Compiled> {
  const run = async (): Promise<Compiled> => {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    try {
      const { default: tool } = await import(/* @vite-ignore */ url);
      parseToolCalls("", { format: "json", tools: [tool] });
      return typeof (tool.execute ?? tool.handler) === "function"
        ? { tool }
        : { problem: "The tool needs an execute function." };
    } catch (error) {
      return { problem: error instanceof Error ? error.message : String(error) };
    } finally {
      URL.revokeObjectURL(url);
    }
  };
  if (!compiled.has(source)) compiled.set(source, run());
  return compiled.get(source) as Promise<Compiled>;
}

export function useToolFiles(): ToolFiles {
  const isFiles = (value: unknown): boolean =>
    Array.isArray(value) && value.every((file) => typeof file?.source === "string");
  const [stored, setStored] = useStoredState<ToolFile[]>("gerbil-playground:tools", examples, isFiles);
  const [results, setResults] = useState(new Map<string, Compiled>());
  useEffect(() => {
    for (const { source } of stored)
      void compile(source).then((result) => setResults((known) => new Map(known).set(source, result)));
  }, [stored]);
  const files = stored.map((file) => ({ ...file, ...results.get(file.source) })) as ToolFiles["files"];
  return {
    files,
    tools: files.flatMap(({ enabled, tool }) => (enabled && tool ? [tool] : [])),
    save({ id, source, enabled }) {
      const at = stored.findIndex((file) => file.id === id);
      setStored(at < 0 ? [...stored, { id, source, enabled }] : stored.with(at, { id, source, enabled }));
    },
    remove: (id) => setStored(stored.filter((file) => file.id !== id)),
  };
}

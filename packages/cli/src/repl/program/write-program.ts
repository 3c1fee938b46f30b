import { relative } from "node:path";
import { nodeProgram, reactProgram } from "@gerbil/core/internal";
import { nodeDraft } from "./node-draft.ts";
import { reactDraft } from "./react-draft.ts";
import type { Setup } from "./setup.ts";

export type Target = "Node" | "React";

/** A program, and what its user has to know. The source holds the notes too. */
export interface Program {
  source: string;
  notes: string[];
}

/** The program for a file at `path`, from which it finds the project. */
export function writeProgram(setup: Setup, target: Target, path: string): Program {
  const [draft, write] = target === "Node" ? [nodeDraft, nodeProgram] : [reactDraft, reactProgram];
  const { parts, notes } = draft(setup, path);
  const source = write({ ...parts, fileName: relative(setup.root, path).replaceAll("\\", "/") });
  const comments = [
    "It belongs in the project that holds .gerbil, with Gerbil installed as docs/install.md says.",
    ...notes,
  ].map((note) => `// ${note.replace(/\s+/g, " ")}\n`);
  return { source: source.replace("\n", () => `\n${comments.join("")}`), notes };
}

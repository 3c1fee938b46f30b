import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { type Comment, type Node, parseSync, type Span } from "oxc-parser";
import { pages } from "./contents.ts";

/** A top-level declaration. `statement` includes its `export`, so the TSDoc precedes it. */
export interface Declaration {
  name: string;
  module: Module;
  node: Node;
  statement: Span;
}

const packages = fileURLToPath(new URL("../../packages", import.meta.url));
const sources = new Map(
  pages.flatMap((page) => page.entryPoints).map(({ specifier, source }) => [specifier, source]),
);
const modules = new Map<string, Module>();

/** A parsed source file, which knows what each of its names refers to. */
export class Module {
  readonly path: string;
  readonly text: string;
  readonly comments: Comment[];
  /** The exported names, and for each whether it is exported only as a type. */
  readonly exports: Map<string, boolean> = new Map();
  readonly #declared = new Map<string, Declaration>();
  readonly #imported = new Map<string, { from: string; name: string }>();

  /** `path` is relative to packages/. Each file is parsed once, so declarations can be compared by identity. */
  static at(path: string): Module {
    const module = modules.get(path) ?? new Module(path);
    modules.set(path, module);
    return module;
  }

  private constructor(path: string) {
    this.path = path;
    this.text = readFileSync(join(packages, path), "utf8");
    const { program, comments, module } = parseSync(path, this.text);
    this.comments = comments;
    for (const { moduleRequest, entries } of module.staticImports)
      for (const { localName, importName } of entries)
        this.#imported.set(localName.value, { from: moduleRequest.value, name: importName.name ?? "" });
    for (const entry of module.staticExports.flatMap(({ entries }) => entries)) {
      const name = entry.exportName.name ?? "";
      this.exports.set(name, entry.isType);
      if (entry.moduleRequest)
        this.#imported.set(name, { from: entry.moduleRequest.value, name: entry.importName.name ?? "" });
    }
    for (const statement of program.body) {
      const inner = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
      const node = inner?.type === "VariableDeclaration" ? inner.declarations[0] : inner;
      if (node && "id" in node && node.id?.type === "Identifier")
        this.#declared.set(node.id.name, { name: node.id.name, module: this, node, statement });
    }
  }

  /** The declaration that a name means in this file, unless it is a global or belongs to another library. */
  resolve(name: string): Declaration | undefined {
    const imported = this.#imported.get(name);
    if (!imported) return this.#declared.get(name);
    const { from } = imported;
    const path = from.startsWith(".") ? posix.join(this.path, "..", from) : sources.get(from);
    return path ? Module.at(path).resolve(imported.name) : undefined;
  }

  /** The text of the TSDoc comment that precedes a node, or "". A line comment for the linter may stand between. */
  docOf({ start }: Span): string {
    const comment = this.comments.findLast(({ type, end }) => type === "Block" && end <= start);
    if (!comment?.value.startsWith("*")) return "";
    const between = this.text.slice(comment.end, start).replace(/\/\/.*/g, "");
    if (between.trim()) return "";
    return comment.value.replace(/^ *\* ?/gm, "").trim();
  }

  /** A node's source without the indentation of its first line, and without comments other than TSDoc. */
  codeOf({ start, end }: Span): string {
    const [indent] = /^ */.exec(this.text.slice(this.text.lastIndexOf("\n", start) + 1)) ?? [""];
    return this.text
      .slice(start, end)
      .replace(/^ *\/\/.*\n/gm, "")
      .replaceAll(`\n${indent}`, "\n");
  }
}

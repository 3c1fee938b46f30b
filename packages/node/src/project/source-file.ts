import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Block, parse as parseDoc } from "comment-parser";
import { type Comment, type Node, type ParseResult, parseSync } from "oxc-parser";
import { checkNesting } from "./check-nesting.ts";
import { readTextFile } from "./text-file.ts";

/** A piece of syntax, and the file in which its names are looked up. */
export interface Located<N extends Node = Node> {
  node: N;
  file: SourceFile;
}

const maxBytes = 1_000_000;

/** A parsed TypeScript or JavaScript file. */
export class SourceFile {
  readonly path: string;
  readonly text: string;
  readonly #parsed: ParseResult;
  /** The files that one tool's imports have led to, by path. */
  readonly #opened: Map<string, SourceFile>;

  constructor(path: string, text?: string, opened: Map<string, SourceFile> = new Map()) {
    this.path = path;
    this.text = (text ?? readTextFile(path, maxBytes)).replace(/\r\n?/g, "\n");
    checkNesting(this.text);
    const lang = /\.[cm]?js$/i.test(path) ? "js" : "ts";
    this.#parsed = parseSync(path, this.text, { lang, sourceType: "module", preserveParens: false });
    this.#opened = opened.set(path, this);
  }

  get statements(): readonly Node[] {
    return this.#parsed.program.body;
  }

  get syntaxError(): { message: string; line: number } | undefined {
    const [error] = this.#parsed.errors;
    return error && { message: error.message, line: this.lineAt(error.labels[0]?.start ?? 0) };
  }

  /** Every JSDoc comment. */
  get docs(): Block[] {
    return this.#parsed.comments.flatMap(readDoc);
  }

  lineAt(offset: number): number {
    return this.text.slice(0, offset).split("\n").length;
  }

  /** The JSDoc comment that stands right before a node, or before the keywords that declare it. */
  docBefore({ start }: Node): Block | undefined {
    const comment = this.#parsed.comments.findLast(({ end }) => end <= start);
    const between = comment && this.text.slice(comment.end, start);
    return comment && /^\s*(?:(?:export|default|const|let|var)\s+)*$/.test(between ?? "")
      ? readDoc(comment)[0]
      : undefined;
  }

  /** A member's JSDoc comment, or else a plain comment that ends its line or has the line above to itself. */
  remarkOn(member: Node): Pick<Block, "description" | "tags"> | undefined {
    const plain = this.#parsed.comments.find(({ start, end, type }) =>
      start >= member.end
        ? type === "Line" && /^[ \t,;]*$/.test(this.text.slice(member.end, start))
        : end <= member.start &&
          /^\n[ \t]*$/.test(this.text.slice(end, member.start)) &&
          this.text.slice(this.text.lastIndexOf("\n", start) + 1, start).trim() === "",
    );
    return this.docBefore(member) ?? (plain && { description: plain.value.trim(), tags: [] });
  }

  /** The top-level declaration of a type or a value, here or behind relative imports. */
  declarationOf(name: string, kind: "type" | "value", via: readonly SourceFile[] = []): Located | undefined {
    if (via.includes(this)) return undefined;
    for (const statement of this.statements) {
      const inner = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
      const declared = inner?.type === "VariableDeclaration" ? inner.declarations : inner ? [inner] : [];
      const node = declared.find(
        (each) => "id" in each && nameOf(each.id) === name && kindsOf(each).includes(kind),
      );
      if (node) return { node, file: this };
      const link = linkTo(name, statement);
      const found = link && this.#open(link.from)?.declarationOf(link.name, kind, [...via, this]);
      if (found) return found;
    }
    return undefined;
  }

  #open(specifier: string): SourceFile | undefined {
    if (!specifier.startsWith(".")) return undefined;
    const stem = resolve(dirname(this.path), specifier).replace(/\.m?[jt]s$/, "");
    const path = [".ts", ".mts", ".d.ts", ".js", ".mjs", "/index.ts"]
      .map((end) => stem + end)
      .find(existsSync);
    return path ? (this.#opened.get(path) ?? new SourceFile(path, undefined, this.#opened)) : undefined;
  }
}

/** The name that an identifier or a literal key spells. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "Identifier") return node.name;
  return node?.type === "Literal" ? String(node.value) : undefined;
}

function readDoc({ type, value }: Comment): Block[] {
  return type === "Block" && value.startsWith("*") ? parseDoc(`/*${value}*/`) : [];
}

function kindsOf({ type }: Node): string[] {
  if (type === "TSEnumDeclaration") return ["type", "value"];
  return [type === "TSInterfaceDeclaration" || type === "TSTypeAliasDeclaration" ? "type" : "value"];
}

/** The file that a statement takes a name from, and what it is called there. */
function linkTo(name: string, statement: Node): { from: string; name: string } | undefined {
  if (statement.type === "ExportAllDeclaration") return { from: statement.source.value, name };
  if (statement.type !== "ImportDeclaration" && statement.type !== "ExportNamedDeclaration") return undefined;
  for (const specifier of statement.specifiers) {
    const [here, there] =
      specifier.type === "ExportSpecifier"
        ? [specifier.exported, specifier.local]
        : [specifier.local, specifier.type === "ImportSpecifier" ? specifier.imported : undefined];
    const original = nameOf(there);
    if (statement.source && original && nameOf(here) === name)
      return { from: statement.source.value, name: original };
  }
  return undefined;
}

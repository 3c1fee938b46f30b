import { posix } from "node:path";
import { type EntryPoint, type Page, pages } from "./contents.ts";
import { type Declaration, Module } from "./modules.ts";
import { type Shape, shapeOf } from "./shape.ts";

/** A heading of the reference, with the declaration that it describes. */
export interface Entry {
  declaration: Declaration;
  shape: Shape;
  doc: string;
  page: Page;
  heading: string;
  /** Where it is exported. A supporting type, which a public one only mentions, has none. */
  entryPoint?: EntryPoint;
}

/** The anchor that GitHub gives a heading. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

/** Matches the names of types in code. It also matches comments and strings, so that their words are skipped. */
export const typeNames: RegExp = /\/\*.*?\*\/|"[^"]*"|(?<![.\w])([A-Z]\w*|(?<=typeof )\w+)/gs;

/** Gerbil's declarations that a piece of code mentions. */
export function mentionedIn(module: Module, code: string): Declaration[] {
  const found = Array.from(code.matchAll(typeNames), ([, name]) => (name && module.resolve(name)) || []);
  return [...new Set(found.flat())];
}

/** Every entry of the reference: the public names, and then the supporting types. */
export const entries: Entry[] = [];

/** The entry that describes a declaration. */
export const entryOf = (declaration: Declaration): Entry | undefined =>
  entries.find((entry) => entry.declaration === declaration);

function add(declaration: Declaration, page: Page, entryPoint?: EntryPoint): void {
  const { name, module, statement } = declaration;
  const isFree = (heading: string): boolean =>
    !entries.some((other) => other.page === page && anchorOf(other.heading) === anchorOf(heading));
  const heading = isFree(name)
    ? name
    : `${name} (${entryPoint ? "type" : `in ${posix.basename(module.path)}`})`;
  const [shape, doc] = [shapeOf(declaration), module.docOf(statement)];
  entries.push({ declaration, shape, doc, page, heading, entryPoint });
}

for (const page of pages)
  for (const entryPoint of page.entryPoints) {
    const module = Module.at(entryPoint.source);
    // Values come first, so that a function keeps the plain anchor if a type's name differs only in case.
    for (const [name] of [...module.exports].sort(([, a], [, b]) => Number(a) - Number(b))) {
      const declaration = module.resolve(name);
      if (!declaration) throw new Error(`The declaration of ${name} in ${entryPoint.source} was not found.`);
      add(declaration, page, entryPoint);
    }
  }

// The list grows while it is read, so the types that supporting types mention are added too.
for (const page of pages)
  for (const { shape, page: home } of entries) {
    if (home !== page) continue;
    const code = [shape.code, ...shape.bases, ...shape.members.map((member) => member.code)].join("\n");
    for (const declaration of mentionedIn(shape.module, code))
      if (!entryOf(declaration)) add(declaration, page);
  }

import type { Page } from "./contents.ts";
import { anchorOf, type Entry, entryOf, mentionedIn, typeNames } from "./entries.ts";
import type { Member } from "./members.ts";
import { type Declaration, Module } from "./modules.ts";
import { inherited } from "./shape.ts";

/** A link from a page to an entry. */
export function linkTo({ declaration, page, heading }: Entry, from: Page): string {
  return `[${declaration.name}](${page === from ? "" : `${page.name}.md`}#${anchorOf(heading)})`;
}

function link(declaration: Declaration | undefined, from: Page): string | undefined {
  const entry = declaration && entryOf(declaration);
  return entry && linkTo(entry, from);
}

const oneLine = (code: string): string =>
  code
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/^ ?\| |(?<=[(<]) |,? (?=[)>])|;(?= })/g, "");

/** A type as inline code, in which Gerbil's names are links. Backticks cannot hold a link, but `<code>` can. */
function inlineType({ shape, page }: Entry, code: string): string {
  const line = oneLine(code);
  if (mentionedIn(shape.module, line).length === 0) return `\`${line}\``;
  const linked = line
    .replace(/[<[\]_*]/g, "\\$&")
    .replace(typeNames, (text, name) => (name && link(shape.module.resolve(name), page)) || text);
  return `<code>${linked}</code>`;
}

/** TSDoc, a code block, and links to the types in it. */
function block({ declaration, shape, page }: Entry, code: string, doc: string): string[] {
  const types = mentionedIn(shape.module, code).filter((each) => each !== declaration);
  return [
    doc,
    code && `\`\`\`ts\n${code}\n\`\`\``,
    types.length > 0 ? `Types: ${types.map((each) => link(each, page)).join(", ")}.` : "",
  ];
}

function rows(entry: Entry, members: Member[], prefix = ""): string[] {
  return members.flatMap(({ name, optional, code, doc, nested }) => {
    const cells = [`\`${prefix}${name}${optional ? "?" : ""}\``, inlineType(entry, code), doc];
    const described = nested.filter((each) => each.doc);
    return [
      `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replace(/\s*\n/g, " ")).join(" | ")} |`,
      ...rows(entry, described, `${prefix}${name}${code.endsWith("[]") ? "[]" : ""}.`),
    ];
  });
}

function inheritance(entry: Entry): string[] {
  const { module, bases } = entry.shape;
  const list = bases
    .flatMap((base) => inherited(module, base))
    .filter(({ names }) => names.length > 0)
    .map(({ from, names }) => `- From ${link(from, entry.page)}: \`${names.join("`, `")}\``);
  // The list says all there is to say of a base that is a plain name of Gerbil's.
  const others = bases.filter((base) => !module.resolve(base)).map((base) => inlineType(entry, base));
  return [
    others.length > 0 ? `It extends ${others.join(" and ")}.` : "",
    list.length > 0 ? `Inherited members:\n\n${[...new Set(list)].join("\n")}` : "",
  ];
}

function methods(entry: Entry, withConstructor: boolean): string[] {
  const { name: owner } = entry.declaration;
  return entry.shape.members
    .filter(({ isMethod, name }) => isMethod && (withConstructor || name !== "constructor"))
    .flatMap(({ name, code, doc }, index, all) => [
      all[index - 1]?.name === name
        ? ""
        : `#### ${name === "constructor" ? `new ${owner}` : `${owner}.${name}`}`,
      ...block(entry, code, doc),
    ]);
}

/** The paragraphs of an entry. Some are empty. */
export function renderEntry(entry: Entry): string[] {
  const { declaration, shape, page, entryPoint } = entry;
  const heading = `### ${entry.heading}`;
  const original = entryOf(declaration);
  if (original && original !== entry)
    return [heading, `This is core's ${linkTo(original, page)}, exported here too.`];
  const onlyType =
    entryPoint && shape.kind === "class" && Module.at(entryPoint.source).exports.get(declaration.name);
  const table = rows(
    entry,
    shape.members.filter(({ isMethod }) => !isMethod),
  );
  return [
    heading,
    ...block(entry, shape.code, entry.doc),
    onlyType ? "This class is exported only as a type." : "",
    entryPoint && page.entryPoints.length > 1 ? `Import it from \`${entryPoint.umbrella}\`.` : "",
    table.length > 0 ? ["| Member | Type | Description |", "| --- | --- | --- |", ...table].join("\n") : "",
    ...inheritance(entry),
    ...methods(entry, Boolean(entryPoint) && !onlyType),
  ];
}

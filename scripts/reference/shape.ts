import type { Node } from "oxc-parser";
import { type Member, membersOf } from "./members.ts";
import type { Declaration, Module } from "./modules.ts";
import { signature, typeIn } from "./signature.ts";

/** What the reference shows of a declaration. */
export interface Shape {
  kind: "class" | "function" | "constant" | "type";
  /** The file in which the names in `code`, `bases` and `members` are resolved. */
  module: Module;
  /** The declaration as code, or "" if the bases and members say it all. */
  code: string;
  /** The types that it extends, implements or is intersected with, as they are written. */
  bases: string[];
  members: Member[];
}

/** The shape of a declaration, under the name that it is exported by. */
export function shapeOf({ module, node, name: ownName }: Declaration, name: string = ownName): Shape {
  const empty = { module, code: "", bases: [], members: [] };
  const code = (part: Node | null | undefined): string => (part ? module.codeOf(part) : "");
  switch (node.type) {
    case "FunctionDeclaration":
      return { ...empty, kind: "function", code: signature(module, `function ${name}`, node) };
    case "VariableDeclarator": {
      const type = typeIn(module, node.id.typeAnnotation);
      const original = type.startsWith("typeof ") && module.resolve(type.slice("typeof ".length));
      return original
        ? shapeOf(original, name)
        : { ...empty, kind: "constant", code: `const ${name}: ${type}` };
    }
    case "ClassDeclaration": {
      const parent = code(node.superClass) + code(node.superTypeArguments);
      const interfaces = node.implements?.map(code) ?? [];
      const promised = interfaces.flatMap((each) => inherited(module, each)).flatMap(({ names }) => names);
      return {
        kind: "class",
        module,
        code: node.typeParameters ? `class ${name}${code(node.typeParameters)}` : "",
        bases: [parent, ...interfaces].filter(Boolean),
        members: membersOf(module, node.body.body, name).filter(
          (each) => each.doc || !promised.includes(each.name),
        ),
      };
    }
    case "TSInterfaceDeclaration":
      return {
        kind: "type",
        module,
        code: node.typeParameters ? `interface ${name}${code(node.typeParameters)}` : "",
        bases: node.extends.map(code),
        members: membersOf(module, node.body.body),
      };
    case "TSTypeAliasDeclaration": {
      const type = node.typeAnnotation;
      const parts = type.type === "TSIntersectionType" ? type.types : [type];
      const objects = parts.filter((part) => part.type === "TSTypeLiteral");
      if (objects.length === 0 || node.typeParameters)
        return { ...empty, kind: "type", code: code(node).replace(/;$/, "") };
      return {
        ...empty,
        kind: "type",
        bases: parts.filter((part) => part.type !== "TSTypeLiteral").map(code),
        members: objects.flatMap(({ members }) => membersOf(module, members)),
      };
    }
    default:
      throw new Error(`The reference cannot show ${name}, a ${node.type}. Add that case to shapeOf.`);
  }
}

/** The members that a base type contributes, grouped by the declaration that describes them. */
export function inherited(module: Module, base: string): { from: Declaration; names: string[] }[] {
  const [, utility, inner = base, keys = ""] =
    /^(Partial|Pick|Omit)<(.+?)(?:,\s*(".*"))?\s*>$/s.exec(base) ?? [];
  if (utility)
    return inherited(module, inner.trim()).map(({ from, names }) => ({
      from,
      names: names.filter((name) => keys.includes(`"${name}"`) === (utility === "Pick")),
    }));
  const from = module.resolve(base.replace(/<.*/s, ""));
  if (!from) return [];
  if (from.node.type === "TSTypeAliasDeclaration" && from.node.typeAnnotation.type === "TSTypeReference")
    return inherited(from.module, from.module.codeOf(from.node.typeAnnotation));
  const { members, bases } = shapeOf(from);
  const names = new Set(members.map(({ name }) => name).filter((name) => name !== "constructor"));
  return [{ from, names: [...names] }, ...bases.flatMap((each) => inherited(from.module, each))];
}

import type { Node } from "oxc-parser";
import type { Module } from "./modules.ts";
import { signature, typeIn } from "./signature.ts";

/** A property or method of a class or an object type. */
export interface Member {
  name: string;
  optional: boolean;
  doc: string;
  /** Its type, or the whole signature of a class's method. */
  code: string;
  /** Whether it is a class's method or constructor, which gets a heading in place of a row. */
  isMethod: boolean;
  /** The members of an object type that is written in place. */
  nested: Member[];
}

function objectIn(type: Node | undefined): Node[] {
  if (type?.type === "TSArrayType") return objectIn(type.elementType);
  if (type?.type === "TSTypeOperator") return objectIn(type.typeAnnotation);
  return type?.type === "TSTypeLiteral" ? type.members : [];
}

function partsOf(module: Module, node: Node, name: string, owner: string): Partial<Member> | undefined {
  switch (node.type) {
    case "TSPropertySignature":
    case "PropertyDefinition":
      return {
        code:
          typeIn(module, node.typeAnnotation) ||
          ("value" in node && node.value ? module.codeOf(node.value) : ""),
        nested: membersOf(module, objectIn(node.typeAnnotation?.typeAnnotation)),
      };
    case "TSMethodSignature":
      return { code: signature(module, "", node, " => ") };
    case "TSCallSignatureDeclaration":
      return { name: "(call)", code: signature(module, "", node, " => ") };
    case "TSIndexSignature":
      return { name: `[${node.parameters[0]?.name}]`, code: typeIn(module, node.typeAnnotation) };
    case "MethodDefinition": {
      if (node.kind === "get") return { code: typeIn(module, node.value.returnType) };
      const head = node.kind === "constructor" ? `new ${owner}` : node.static ? `${owner}.${name}` : name;
      return { code: signature(module, head, node.value), isMethod: true };
    }
    default:
      return undefined;
  }
}

const nameOf = (module: Module, node: Node | undefined): string =>
  node && "key" in node ? module.codeOf(node.key) : "";

/** The members that a user may rely on, in the order of the source. `owner` is the name of their class. */
export function membersOf(module: Module, nodes: Node[], owner = ""): Member[] {
  return nodes.flatMap((node, index) => {
    const name = nameOf(module, node);
    const doc = module.docOf(node);
    const isPrivate = /^[#_]/.test(name) || ("accessibility" in node && node.accessibility);
    const implementsOverloads =
      node.type === "MethodDefinition" && node.value.body && nameOf(module, nodes[index - 1]) === name;
    const plainOverride = "override" in node && node.override && !doc;
    if (isPrivate || implementsOverloads || plainOverride || doc.includes("@internal")) return [];
    const parts = partsOf(module, node, name, owner);
    const optional = "optional" in node && Boolean(node.optional);
    return parts ? [{ name, optional, doc, code: "", isMethod: false, nested: [], ...parts }] : [];
  });
}

import type { Function as FunctionNode, ParamPattern, TSTypeAnnotation } from "oxc-parser";
import type { Module } from "./modules.ts";

type Callable = Pick<FunctionNode, "params" | "typeParameters" | "returnType">;

const lineWidth = 100;

/** The type in an annotation, as it is written. */
export function typeIn(module: Module, annotation: TSTypeAnnotation | null | undefined): string {
  return annotation ? module.codeOf(annotation.typeAnnotation) : "";
}

/** A parameter as its caller sees it: a default makes it optional, and a destructured one gets a name. */
function parameter(module: Module, node: ParamPattern, last: boolean): string {
  const [pattern, initial] = node.type === "AssignmentPattern" ? [node.left, node.right] : [node];
  if (pattern.type !== "Identifier" && pattern.type !== "ObjectPattern") return module.codeOf(node);
  const type = typeIn(module, pattern.typeAnnotation);
  if (!type) return module.codeOf(node);
  const name = pattern.type === "Identifier" ? pattern.name : last ? "options" : "input";
  return `${name}${initial || pattern.optional ? "?" : ""}: ${type}`;
}

/** `head<T>(parameters): Result`, with a line for each parameter if it is long. */
export function signature(module: Module, head: string, node: Callable, arrow = ": "): string {
  const generics = node.typeParameters ? module.codeOf(node.typeParameters) : "";
  const list = node.params.map((each) => parameter(module, each, each === node.params.at(-1)));
  const result = node.returnType ? arrow + typeIn(module, node.returnType) : "";
  const line = `${head}${generics}(${list.join(", ")})${result}`;
  if (list.length === 0 || (line.length <= lineWidth && !line.includes("\n"))) return line;
  const lines = list.map((each) => `  ${each.replaceAll("\n", "\n  ")},\n`);
  return `${head}${generics}(\n${lines.join("")})${result}`;
}

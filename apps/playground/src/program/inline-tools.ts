import type { ProgramParts } from "@gerbil/core/internal";
import type { ModuleDeclaration, Statement } from "acorn";
import { parseModule } from "../tools/compile.ts";
import type { ToolFiles } from "../tools/use-tool-files.ts";

type TopLevel = Statement | ModuleDeclaration;

/** Turns the tools' modules into declarations of one module. */
export function inlineTools(files: ToolFiles["active"]): Pick<ProgramParts, "imports" | "tools"> {
  const variables: string[] = [];
  for (const { tool, source } of files) {
    let variable = variableFor(tool.name);
    while (variables.includes(variable) || source.includes(variable)) variable += "_";
    variables.push(variable);
  }
  const modules = files.map(({ source }, place) => inline(source, variables[place] as string));
  return {
    imports: modules.flatMap(({ imports }) => imports),
    tools: [...modules.map(({ code }) => code), `const tools = [${variables.join(", ")}];`].join("\n\n"),
  };
}

function variableFor(toolName: string): string {
  const camelCase = toolName.replace(/[^a-z\d]+(.?)/gi, (_, next: string) => next.toUpperCase());
  return `${camelCase.replace(/^\d/, "_$&")}Tool`;
}

function inline(source: string, variable: string): { imports: string[]; code: string } {
  const { body } = parseModule(source);
  const imports = body.filter(({ type }) => type === "ImportDeclaration");
  // From the end, so that the earlier places stay true.
  const code = body
    .reduceRight(
      (text, node) => text.slice(0, node.start) + asStatement(node, source, variable) + text.slice(node.end),
      source,
    )
    .trim();
  return {
    imports: imports.map(({ start, end }) => source.slice(start, end)),
    code: body.length === imports.length + 1 ? code : inOwnScope(code, variable),
  };
}

function asStatement(node: TopLevel, source: string, variable: string): string {
  const textOf = ({ start, end }: { start: number; end: number }): string => source.slice(start, end);
  if (node.type === "ImportDeclaration") return "";
  if (node.type === "ExportDefaultDeclaration") return `const ${variable} = ${textOf(node.declaration)};`;
  if (node.type !== "ExportNamedDeclaration") return textOf(node);
  if (node.declaration) return textOf(node.declaration);
  const local = node.specifiers.find(({ exported }) => textOf(exported) === "default")?.local;
  return local ? `const ${variable} = ${textOf(local)};` : "";
}

/** Two tools may declare the same name. The code is not indented, since that would change a template literal. */
function inOwnScope(code: string, variable: string): string {
  const body = `() => {\n${code}\nreturn ${variable};\n}`;
  try {
    parseModule(body);
    return `const ${variable} = (${body})();`;
  } catch {
    // It awaits at its top level.
    return `const ${variable} = await (async ${body})();`;
  }
}

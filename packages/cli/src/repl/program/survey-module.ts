import { statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { readTextFile } from "@gerbil/node/internal";
import { parseSync, Visitor } from "oxc-parser";

const maxBytes = 1_000_000;
const nodeGlobals = ["process", "Buffer", "require", "module", "exports", "__dirname", "__filename"];
const nodeEntries = /^(?:gerbil\/node|@gerbil\/node)$/;

/** What a page has to know before it imports a module. */
export interface ModuleSurvey {
  /** What it or a file that it imports takes from Node, as in "imports node:fs". Packages are not looked into. */
  obstacle?: string;
  hasDefault: boolean;
}

export function surveyModule(path: string, seen: Set<string> = new Set()): ModuleSurvey {
  seen.add(path);
  const { program, module } = parseSync(path, readTextFile(path, maxBytes), { sourceType: "module" });
  const specifiers: string[] = [];
  const [used, declared] = [new Set<string>(), new Set<string>()];
  const note = ({
    source,
    ...node
  }: {
    source: unknown;
    importKind?: unknown;
    exportKind?: unknown;
  }): void => {
    const { value } = Object(source);
    if (typeof value === "string" && node.importKind !== "type" && node.exportKind !== "type")
      specifiers.push(value);
  };
  const nameOf = (node: object | null): string => (node && "name" in node ? String(node.name) : "");
  // Where the names are bound is not followed, so one that is bound anywhere counts as the file's own.
  const bind = (node: object | null): void => void declared.add(nameOf(node));
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    MemberExpression: ({ object }) => void used.add(nameOf(object)),
    CallExpression(node) {
      for (const each of [node.callee, ...node.arguments]) used.add(nameOf(each));
    },
    VariableDeclarator: ({ id }) => bind(id),
    FunctionDeclaration: ({ id, params }) => [id, ...params].forEach(bind),
    FunctionExpression: ({ params }) => params.forEach(bind),
    ArrowFunctionExpression: ({ params }) => params.forEach(bind),
    ObjectPattern: ({ properties }) =>
      properties.map((each) => ("value" in each ? Object(each.value) : null)).forEach(bind),
  }).visit(program);

  const hasDefault = module.staticExports.some(({ entries }) =>
    entries.some(({ exportName }) => exportName.kind === "Default" || exportName.name === "default"),
  );
  const imported = specifiers.find((specifier) => isBuiltin(specifier) || nodeEntries.test(specifier));
  const global = nodeGlobals.find((name) => used.has(name) && !declared.has(name));
  if (imported || global)
    return { hasDefault, obstacle: imported ? `imports ${imported}` : `uses Node's ${global}` };
  for (const specifier of specifiers.filter((each) => each.startsWith("."))) {
    const file = findModule(dirname(path), specifier);
    const obstacle = file && !seen.has(file) && surveyModule(file, seen).obstacle;
    if (obstacle) return { hasDefault, obstacle: `imports ${basename(file)}, which ${obstacle}` };
  }
  return { hasDefault };
}

/** The source file that a relative specifier means. */
export function findModule(folder: string, specifier: string): string | undefined {
  const path = resolve(folder, specifier);
  const stem = path.replace(/\.m?js$/, "");
  return [path, ...[".ts", ".js", ".mts", ".mjs", "/index.ts", "/index.js"].map((end) => stem + end)].find(
    (each) => /\.[cm]?[jt]s$/i.test(each) && isFile(each),
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

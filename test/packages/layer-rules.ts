import { posix } from "node:path";
import { importsIn } from "./dependency-rules.ts";

/**
 * Every top-level folder and file of packages/core/src. Each may import from its own layer and from those with a lower
 * level, so two layers of one level do not import each other.
 */
const layers = [
  { level: 1, name: "base", parts: ["errors.ts", "hide-secrets.ts", "schema", "model"] },
  { level: 1, name: "base", parts: ["abort.ts", "lru-cache.ts", "new-id.ts", "queue.ts", "regex-source.ts"] },
  {
    level: 1,
    name: "base",
    parts: ["busy-file.ts", "retry-after.ts", "sorted-json.ts", "visible-json.ts", "without-undefined.ts"],
  },
  {
    level: 2,
    name: "calls",
    parts: ["grammar", "parsing", "search", "tools", "examples", "guard"],
  },
  { level: 3, name: "inference", parts: ["decoder", "formats", "catalogue", "local", "onnx"] },
  { level: 3, name: "execution", parts: ["run-log", "store", "gate", "loop"] },
  { level: 4, name: "engine", parts: ["engine"] },
  { level: 5, name: "kernel", parts: ["kernel", "agent-tools"] },
  { level: 5, name: "measuring", parts: ["eval"] },
  { level: 6, name: "workbench", parts: ["workbench"] },
  { level: 7, name: "entry points", parts: ["testing", "index.ts", "internal.ts"] },
];

const partOf = (file) => file.split("/")[0];
const layerOf = (part) => layers.find(({ parts }) => parts.includes(part));

function objection(file, target) {
  const [from, to] = [layerOf(partOf(file)), layerOf(partOf(target))];
  // A part without a layer is reported once, by itself.
  if (!from || !to || to.name === from.name || to.level < from.level) return undefined;
  return `is in the layer "${to.name}", which is not below "${from.name}"`;
}

/** A cycle for each import that closes one, with the imports that make it. */
function cyclesAmong(imports) {
  const [cycles, visited] = [[], new Set()];
  const visit = (part, path) => {
    const start = path.findIndex(({ file }) => partOf(file) === part);
    if (start >= 0) cycles.push(path.slice(start));
    if (visited.has(part)) return;
    visited.add(part);
    const outgoing = imports.filter(({ file, target }) => partOf(file) === part && partOf(target) !== part);
    for (const [next, [example]] of Map.groupBy(outgoing, ({ target }) => partOf(target)))
      visit(next, [...path, example]);
  };
  for (const { file } of imports) visit(partOf(file), []);
  return cycles;
}

/** What breaks core's layers. `sources` has each file's text under its path, relative to packages/core/src. */
export function layerViolations(sources) {
  const imports = Object.entries(sources)
    .filter(([file]) => /\.tsx?$/.test(file))
    .flatMap(([file, text]) =>
      importsIn(file, text)
        .filter(({ specifier }) => specifier.startsWith("."))
        .map(({ specifier }) => ({ file, target: posix.join(file, "..", specifier) })),
    );
  const unlisted = [...new Set(Object.keys(sources).map(partOf))].filter((part) => !layerOf(part));
  return [
    ...unlisted.map((part) => `${part} is in no layer. Add it to test/packages/layer-rules.ts.`),
    ...imports.flatMap(({ file, target }) => {
      const reason = objection(file, target);
      return reason ? [`${file}: ${target} ${reason}`] : [];
    }),
    ...cyclesAmong(imports).map(
      (cycle) => `A cycle: ${cycle.map(({ file, target }) => `${file} imports ${target}`).join(", and ")}`,
    ),
  ];
}

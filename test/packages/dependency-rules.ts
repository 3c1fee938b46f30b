import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parseSync, Visitor } from "oxc-parser";

/** All that core may import. A new name here must be pure JavaScript, for any platform. */
const pure = [
  "@cfworker/json-schema",
  "@eslint-community/regexpp",
  "@huggingface/jinja",
  "leven",
  "@standard-schema/spec",
  "js-tokens",
  "minisearch",
  "pbf",
  "stemmer",
];
const lazySiblings = { hooks: ["@gerbil/gpu"], skills: ["@gerbil/gpu", "@gerbil/node"] };
const forPages =
  /^(core|hooks|skills|adapters)\/|^gpu\/(?!src\/(files\/disk-storage|worker\/node-worker)\.ts)/;

/** Runtimes and frameworks, and the only place that may import each. */
const homes = [
  [/^node-llama-cpp$/, "node/"],
  [/^@huggingface\/transformers$/, "gpu/"],
  [/^(ai|@ai-sdk\/.*)$/, "adapters/src/ai-sdk/"],
  [/^@langchain\//, "adapters/src/langchain/"],
  [/^@modelcontextprotocol\//, "adapters/src/mcp/"],
  [/^(ink|react)$/, "hooks/", "cli/src/repl/screen/"],
];

export function importsIn(file, text) {
  const found = [];
  const add = ({ type, source, importKind, exportKind }) => {
    if (typeof source?.value !== "string") return;
    const onlyTypes = [importKind, exportKind].includes("type") || type === "TSImportType";
    found.push({ specifier: source.value, onlyTypes, lazy: type === "ImportExpression" });
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
    TSImportType: add,
  }).visit(parseSync(file, text).program);
  return found;
}

function objection(file, { specifier, onlyTypes, lazy }) {
  const [own] = file.split("/");
  if (specifier.startsWith(".")) {
    const [owner, folder] = posix.join(file, "..", specifier).split("/");
    return owner === own && ["src", "package.json"].includes(folder)
      ? undefined
      : "is outside the package's sources";
  }
  const [name] = /^(@[^/]+\/)?[^/]+/.exec(specifier);
  // Core's own manifest maps it to a file of core.
  if (own === "core" && name === "#builtins") return undefined;
  if (own === "core") return pure.includes(name) ? undefined : "is not among core's pure libraries";
  if (isBuiltin(specifier)) return forPages.test(file) && !onlyTypes ? "does not exist in a page" : undefined;
  if (name.startsWith("@gerbil/") && name !== "@gerbil/core" && own !== "cli") {
    if (!lazySiblings[own]?.includes(name)) return "is a sibling, and only cli combines those";
    return lazy || onlyTypes ? undefined : "is an optional peer, so it must be imported lazily";
  }
  const [, ...places] = homes.find(([pattern]) => pattern.test(name)) ?? [];
  if (places.length > 0 && !places.some((place) => file.startsWith(place)))
    return `belongs in ${places.join(" or ")}`;
}

/** What a source file imports against the rules. `file` is relative to packages/. */
export function violations(file, text) {
  return importsIn(file, text).flatMap((each) => {
    const reason = objection(file, each);
    return reason ? [`${file}: ${each.specifier} ${reason}`] : [];
  });
}

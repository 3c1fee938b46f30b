// @module-tag slow
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../packages/node/test/folders.ts";
import { pages, root } from "./pages.ts";

const fence = /^ *```(ts|tsx|js|jsx|typescript|javascript)\n(.*?)^ *```/gms;
const extensions = { typescript: "ts", javascript: "js" };

// The API reference's blocks are signatures, not programs.
const written = pages.filter(({ path }) => !path.startsWith("docs/api/"));

/** Each sample as a module. Blank lines before it make an error's line that of the page. */
const samples = written.flatMap(({ path, text }) =>
  Array.from(text.matchAll(fence), ({ 1: language, 2: code, index }) => {
    const line = text.slice(0, index).split("\n").length;
    return [`${path}-${line}.${extensions[language] ?? language}`, `${"\n".repeat(line)}${code}export {};\n`];
  }),
);

/** Where the packages' own names lead, since the examples' folder has only the umbrella. */
const paths = readdirSync(join(root, "packages")).flatMap((folder) => {
  const { name, exports } = JSON.parse(readFileSync(join(root, "packages", folder, "package.json"), "utf8"));
  return Object.entries(exports).map(([subpath, target]) => [
    name + subpath.slice(1),
    [join(root, "packages", folder, target.types ?? (target.node ?? target).replace(/\.js$/, ".d.ts"))],
  ]);
});

function typeErrors(files) {
  const compilerOptions = {
    target: "ES2023",
    module: "preserve",
    moduleResolution: "bundler",
    customConditions: ["node"],
    jsx: "react-jsx",
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
    paths: Object.fromEntries(paths),
    strict: true,
    checkJs: true,
    skipLibCheck: true,
    noEmit: true,
  };
  const folder = folderWith({ ...files, "tsconfig.json": JSON.stringify({ compilerOptions }) });
  symlinkSync(join(root, "examples/node_modules"), join(folder, "node_modules"), "junction");
  copyFileSync(join(root, "test/docs/given.ts"), join(folder, "given.ts"));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], {
    cwd: folder,
    encoding: "utf8",
  });
  return stdout + stderr;
}

it("type-checks every code sample of the docs", () => {
  expect(samples.length).toBeGreaterThan(40);
  const weather = readFileSync(join(root, ".gerbil/tools/weather.tool.ts"), "utf8");
  expect(typeErrors({ ...Object.fromEntries(samples), ".gerbil/tools/weather.tool.ts": weather })).toBe("");
});

it("would notice a sample that misuses the library", () => {
  expect(typeErrors({ "wrong.ts": 'engine.generate("Hi", { maxToken: 1 });' })).toContain("maxToken");
});

// @module-tag slow
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pullModel } from "@gerbil/node";
import { build } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { folderWith } from "../../../../node/test/folders.ts";
import { startNode } from "../../../../node/test/processes.ts";
import { repository } from "../../../test/gerbil.ts";
import { mockOpenAI } from "../../../test/mock-openai.ts";
import { openProject } from "../../project/open-project.ts";
import { writeProgram } from "./write-program.ts";

const everything = join(
  repository,
  "packages/cli/node_modules/@modelcontextprotocol/server-everything/dist/index.js",
);
const files = {
  ".gerbil/tools/tasks.tool.ts": `export default [
    { name: "add_task", description: "Add a task to the to-do list", sideEffects: "write", needsApproval: true,
      execute: ({ title }: { title: string }) => ({ added: title }) },
    { name: "switched_off", description: "Not on", execute: () => 1 }];`,
  ".gerbil/tools/greet.yaml": "name: greet\ndescription: Greet a person\nimplementation: greet:greet\n",
  ".gerbil/tools/greet.ts": `import type { Stats } from "node:fs";
    export const greet = ({ who }: { who: string }, ctx) => "Hello " + who + ctx.env.MARK;`,
  ".gerbil/tools/notes.tool.ts": `import { read } from "../../disk.js";
    export default { name: "read_notes", description: "Read the notes", execute: () => read() };`,
  "disk.ts":
    'import { readFileSync } from "node:fs"; export const read = () => readFileSync("notes", "utf8");',
  ".gerbil/mcp.json": JSON.stringify({
    mcpServers: {
      demo: { command: process.execPath, args: [everything], include: ["echo"], needsApproval: false },
    },
  }),
};
const examples = [
  { prompt: "We're out of eggs", calls: [{ name: "add_task", args: { title: "eggs" } }] },
  { prompt: "What did I jot down?", calls: [{ name: "read_notes", args: {} }] },
];

/** Saves the program of a project that has every kind of tool, and Gerbil installed. */
async function programFor(target, name, flags) {
  const root = folderWith(files);
  mkdirSync(join(root, "node_modules"));
  symlinkSync(repository, join(root, "node_modules/gerbil"), "junction");
  symlinkSync(join(repository, "node_modules/react"), join(root, "node_modules/react"), "junction");
  const project = await openProject({ ...flags, dir: root });
  onTestFinished(project.close);
  const tools = project.tools.filter((tool) => tool.name !== "switched_off");
  const path = join(root, name);
  const program = writeProgram({ root, flags, tools, examples }, target, path);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, program.source);
  return { root, path, ...program };
}

function run(path, input, env = {}) {
  const { child, ended } = startNode([path], { cwd: folderWith(), env: { ...process.env, ...env } });
  child.stdin.end(input);
  return ended;
}

it("writes a Node program that runs on the starter, with its examples and an approval", async () => {
  await Promise.all([pullModel("starter"), pullModel("all-MiniLM-L6-v2")]);
  const { path } = await programFor("Node", "agent.mjs", { model: "starter", with: ["calculator"] });
  const { status, stdout } = await run(path, "We're out of eggs\ny\n");
  expect(stdout).toMatch(/Run add_task {"title":"eggs"}\?.*← {"added":"eggs"}/s);
  expect(status).toBe(0);
});

it("writes a Node program with every kind of tool, the settings, and no secret", async () => {
  const { flags, requests } = await mockOpenAI([
    { tool: "greet", args: { who: "Ada" } },
    { tool: "echo", args: { message: "hi" } },
    { tool: "file_read", args: { path: "disk.ts" } },
    { tool: "save_insight", args: { insight: "Ada was here" } },
    "Done.",
  ]);
  const { path, source } = await programFor("Node", "bin #1/agent.mjs", {
    model: "mock",
    baseUrl: `${flags[1]}?key=secret1`,
    fallback: "other",
    fallbackUrl: flags[1].replace("//", "//me:secret2@"),
    env: ["MARK=secret3"],
    with: ["file_read,shell_exec,save_insight"],
    admin: true,
    system: 'Be `brief` ${and} "kind"',
    maxTokens: 77,
  });
  expect(source).not.toMatch(/secret\d/);
  expect(source).toContain("{ ...shellExec({ root }), needsApproval: true }");
  const { status, stdout } = await run(path, "Go\n", { MARK: "!" });
  expect(stdout).toMatch(/← Hello Ada!.*← Echo: hi.*← .*readFileSync.*Done\./s);
  expect([status, /Error/.test(stdout)]).toEqual([0, false]);
  expect(requests[0].messages[0].content).toContain('Be `brief` ${and} "kind"');
  expect(JSON.stringify(requests[0])).toMatch(/^(?!.*switched_off).*tokens":77/);
});

it("has a React program load a model without an ONNX build from the site, and says how to put it there", async () => {
  const { source, notes } = await programFor("React", "src/App.jsx", { model: "granite-4.0-350m" });
  expect(source).toContain('"/models/granite-4.0-350m"');
  expect(notes).toContainEqual(
    expect.stringContaining("export granite-4.0-350m public/models/granite-4.0-350m"),
  );
});

it.each([
  ["a local model", { model: "starter", minConfidence: 0.7, fallback: "SmolLM2-1.7B-Instruct" }],
  ["a server", { model: "mock", baseUrl: "http://me:secret@127.0.0.1:1/v1" }],
])("writes a React program for %s that Vite bundles, without the tools that need Node", async (_, flags) => {
  const { root, source, notes } = await programFor("React", "src/App.jsx", {
    ...flags,
    with: ["calculator,run_python,ask_human"],
  });
  expect(notes.slice(0, 3)).toEqual([
    "read_notes cannot run in a page and was left out: notes.tool.ts imports disk.ts, which imports node:fs.",
    "echo cannot run in a page and was left out: it belongs to the MCP server demo.",
    "run_python cannot run in a page and was left out: it needs Node.",
  ]);
  expect(source).not.toMatch(/secret|jot down/);
  expect(source).toMatch(/"add_task", .*"title":{"type":"string"}/);
  writeFileSync(
    join(root, "index.html"),
    '<script type="module">import App from "./src/App.jsx"; window.App = App;</script>',
  );
  await build({ root, logLevel: "error", configFile: false });
  const assets = join(root, "dist/assets");
  const entry = readFileSync(
    join(
      assets,
      readdirSync(assets).find((name) => /^index.*js$/.test(name)),
    ),
    "utf8",
  );
  expect(entry).toMatch(/Greet a person/);
});

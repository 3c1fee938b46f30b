import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { folderWith } from "../../packages/node/test/folders.ts";
import { output, pack, shell } from "../packages/tarballs.ts";
import { entryPoints, packages, root, umbrella } from "../packages/workspace.ts";
import { env, install, node } from "./outside.ts";

const question = "How many umbrellas are in stock?";

/** A user's project. `from` gives the name by which it imports a package. */
const project = (from) => ({
  ".gerbil/tools/stock.tool.ts": `export default {
    name: "count_stock",
    description: "Count how many of a product are in stock",
    execute: ({ product }: { product: string }) => \`There are 417 \${product} in stock.\`,
  };`,
  "main.mjs": `import { LlamaEngine, loadProject } from "${from("node")}";
    const engine = await LlamaEngine.create({ model: "starter" });
    const { tools } = await loadProject();
    console.log(JSON.stringify(await engine.generateWithTools("${question}", { tools })));
    await engine.dispose();`,
  "sandboxes.mjs": `import { Kernel } from "${from("core")}";
    import { bash, javascript, python } from "${from("tools")}";
    const kernel = new Kernel();
    for (const tool of [bash(), javascript(), python()]) kernel.registerTool(tool);
    console.log(JSON.stringify([
      await kernel.callTool("run_bash", { commands: "echo $((6 * 7))" }),
      await kernel.callTool("run_javascript", { code: "6 * 7" }),
      await kernel.callTool("run_python", { code: "6 * 7" }),
    ]));`,
  "adapters.mjs": `import { createRequire } from "node:module";
    console.log(createRequire(import.meta.resolve("${from("node")}")).resolve("#lora/README.md"));`,
  "names.mjs": `for (const name of process.argv.slice(2)) console.log(Object.keys(await import(name)).join());`,
  "store.mjs": `import { SqliteStore } from "${from("node")}";
    try { await new SqliteStore().listRuns(); } catch (error) { console.log(error.message); }`,
});

/** The URL of a repository with the working tree as its one commit. */
async function repository() {
  const folder = folderWith();
  const git = `git --git-dir="${folder}" --work-tree=. -c user.name=test -c user.email=test@example.invalid`;
  await output(`git init --quiet --bare "${folder}"`);
  await output(`${git} add --all && ${git} commit --quiet --no-gpg-sign --no-verify -m snapshot`, {
    cwd: root,
  });
  return `git+${pathToFileURL(folder)}`;
}

let tarballOf;
beforeAll(async () => {
  tarballOf = await pack();
});

const scoped = (name) => `@gerbil/${name}`;
const subpath = (name) => (name === "core" ? "gerbil" : `gerbil/${name}`);

describe.each([
  {
    way: "the packages' tarballs",
    manifests: packages,
    from: scoped,
    sources: () => packages.map(tarballOf),
  },
  {
    way: "the umbrella's tarball",
    manifests: [umbrella],
    from: subpath,
    sources: () => [tarballOf(umbrella)],
  },
  { way: "a git URL", manifests: [umbrella], from: subpath, sources: async () => [await repository()] },
])(`installed from $way, on Node ${node.major}`, ({ manifests, from, sources }) => {
  let options;
  beforeAll(async () => {
    options = { cwd: await install(await sources(), project(from)), env };
  }, 1_200_000);

  it.each([
    ["the command", `npx --no gerbil run -m starter --json "${question}"`],
    ["the library", "node main.mjs"],
  ])("%s calls a tool file and answers from its result", async (_, command) => {
    const { text, steps } = JSON.parse(await output(command, options));
    expect(steps[0]).toMatchObject({
      tool: "count_stock",
      args: { product: expect.stringMatching(/^umbrella/) },
    });
    expect(text).toContain("417");
  });

  it("has the adapters that ship with Gerbil where it looks for them", async () => {
    expect((await output("node adapters.mjs", options)).trim()).toMatch(/adapters.README\.md$/);
  });

  it("runs each sandbox", async () => {
    const results = JSON.parse(await output("node sandboxes.mjs", options));
    expect(results.map(({ failure, content }) => failure ?? content)).toEqual(
      Array(3).fill(expect.stringContaining("42")),
    );
  });

  it("loads every entry point that needs no framework", async () => {
    const names = manifests.flatMap(entryPoints).map(({ specifier }) => specifier);
    // The inference process is a program, which standalone.test.ts starts.
    const free = names.filter((name) => !/(hooks|ai-sdk|langchain|inference-process)$/.test(name));
    const lines = (await output(`node names.mjs ${free.join(" ")}`, options)).split("\n");
    expect(lines.filter(Boolean)).toHaveLength(free.length);
  });

  it.runIf(node.major === 20).each(["npx --no gerbil repl", "npx --no gerbil runs", "node store.mjs"])(
    "%s says in one line that it needs Node 22",
    async (command) => {
      const { stdout, stderr } = await shell(command, options);
      expect(stdout + stderr).toMatch(/^.*Node 22.*\n$/);
    },
  );
});

it("brings no runtime and no framework with the packages for a page", async () => {
  const wanted = packages.filter(({ name }) => /core|adapters|skills/.test(name));
  const modules = join(await install(wanted.map(tarballOf)), "node_modules");
  expect(readdirSync(join(modules, "@gerbil"))).toEqual(["adapters", "core", "skills"]);
  const heavy = ["node-llama-cpp", "ink", "react", "ai", "@langchain", "@modelcontextprotocol"];
  expect(heavy.filter((name) => existsSync(join(modules, name)))).toEqual([]);
});

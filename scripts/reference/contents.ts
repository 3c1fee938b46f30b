/** A module that users import. */
export interface EntryPoint {
  /** Its subpath of the umbrella. */
  umbrella: string;
  /** Its name in a single package. */
  specifier: string;
  /** Its source, relative to packages/. */
  source: string;
}

/** A page of the reference, which is written to `docs/api/<name>.md`. */
export interface Page {
  name: string;
  title: string;
  summary: string;
  entryPoints: EntryPoint[];
}

const main = (name: string): EntryPoint => ({
  umbrella: name === "core" ? "gerbil" : `gerbil/${name}`,
  specifier: `@gerbil/${name}`,
  source: `${name}/src/index.ts`,
});

const subpath = (name: string, path: string): EntryPoint => ({
  umbrella: `gerbil/${path}`,
  specifier: `@gerbil/${name}/${path}`,
  source: `${name}/src/${path}/index.ts`,
});

/** A name that several pages export is described on the first of them. */
export const pages: Page[] = [
  {
    name: "core",
    title: "Core API",
    summary:
      "Engines, tools, agents, the Kernel, stores and errors. This code runs in Node and in a browser.",
    entryPoints: [main("core")],
  },
  {
    name: "testing",
    title: "Testing API",
    summary: "A scripted model for testing your logic, and evals for measuring a real model.",
    entryPoints: [subpath("core", "testing")],
  },
  {
    name: "node",
    title: "Node API",
    summary: "The llama.cpp engine, the model cache, project files and the SQLite store.",
    entryPoints: [main("node")],
  },
  {
    name: "gpu",
    title: "Browser API",
    summary: "The engine for WebGPU and WebAssembly, the browser's model cache and the IndexedDB store.",
    entryPoints: [main("gpu")],
  },
  {
    name: "hooks",
    title: "React API",
    summary: "Hooks that run an agent in a React component.",
    entryPoints: [main("hooks")],
  },
  {
    name: "tools",
    title: "Built-in tools API",
    summary:
      "Ready-made tools. In a browser, the module has no `python`, no `shellExec` and none of the file tools.",
    entryPoints: [main("tools")],
  },
  {
    name: "skills",
    title: "Skills API",
    summary: "Model tasks that you call as typed functions, and the means to define your own.",
    entryPoints: [main("skills")],
  },
  {
    name: "adapters",
    title: "Adapters API",
    summary:
      "Connections to the OpenAI and Anthropic tool formats, the AI SDK, LangChain, MCP, HTTP clients and remote models.",
    entryPoints: [
      main("adapters"),
      ...["ai-sdk", "langchain", "mcp", "http", "remote"].map((path) => subpath("adapters", path)),
    ],
  },
];

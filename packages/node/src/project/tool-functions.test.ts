import { describe, expect, it, vi } from "vitest";
import { projectWith } from "../../test/folders.ts";
import { loadProject } from "../index.ts";

const listed = "parameters: { query: string, context: string }\n";
const messages = async (files) =>
  (await loadProject(projectWith(files))).errors.map(({ message }) => message);
const yamlTool = (fn, rest = "") => ({
  "t.yaml": `name: t\nimplementation: t:run\n${rest}`,
  "t.ts": `const use = (...all) => all;\nexport const run = ${fn};`,
});

describe("a function with positional parameters", () => {
  it.each([
    ["(stack, query) => use(query)", listed],
    ["(stack, query) => use(query)", ""],
    ["async function (stack: unknown, query: string) { return query.trim(); }", ""],
    ["(ctx, args) => args.query", listed],
    ["(ctx, query) => use(ctx.env, query)", listed],
    ["(stack, { query }) => query", listed],
    ["(query, context) => query + context", listed],
    ["(query) => query.toUpperCase()", listed],
    ["(a, b) => a * b", ""],
    ["(from, to, day) => use(from, to, day)", ""],
  ])("is refused with the right form: %s", async (fn, rest) => {
    expect(await messages(yamlTool(fn, rest))).toEqual([
      expect.stringMatching(/t\.yaml:2: .*Write \(\{ \w.*\}, ctx\)/),
    ]);
  });

  it("is refused in a tool file too", async () => {
    const file = 'export default { name: "t", parameters: ["x", "y"], execute: (x, y) => Math.max(x, y) };';
    expect(await messages({ "t.tool.js": file })).toEqual([expect.stringContaining("Write ({ x, y }, ctx)")]);
  });

  it("gets a warning where it may mean the whole object", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    expect(await messages(yamlTool("(query) => use(query)", listed))).toEqual([]);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("({ query, context }, ctx)"));
    warn.mockRestore();
  });

  it.each([
    "(args, context) => use(args, context)",
    "(a, b) => use(a, b)",
    "(_, runtime) => runtime.agent.name",
    "(query, tools) => tools.useTool(query.query)",
    "(stack, query) => use(stack.query, query)",
    "(input, { signal }) => use(input, signal)",
    "(p, q) => { const { query } = p; return use(query, q); }",
    "(x) => x.query.split(' ').map((x) => x + 1)",
    "({ query }, unused, retries = 2) => query + retries",
    "(...all) => use(all)",
  ])("is not mistaken for %s", async (fn) => {
    expect(await messages(yamlTool(fn, listed))).toEqual([]);
  });
});

describe("a next tool", () => {
  const chain = (fn) =>
    messages({
      ...yamlTool(fn, "parameters: []\nnext_tool: mail"),
      "mail.tool.js": 'export default { name: "mail", execute: ({ to, cc = "" }) => to + cc };',
    });

  it.each([
    '() => "text"',
    "() => ({ name: 1 })",
    "async (): Promise<string> => String(use())",
    "() => { if (use()) return [1]; return { cc: 1 }; }",
  ])("that cannot take the result of %s is reported with both names", async (fn) => {
    expect(await chain(fn)).toEqual([
      expect.stringMatching(/t\.yaml:4: The next tool mail needs \{ to \}, and the result of t /),
    ]);
  });

  it.each([
    "() => ({ to: 1 })",
    "() => use()",
    "() => ({ ...use() })",
    '() => (use() ? "none" : { to: 1 })',
    '() => { use(() => { return "inner"; }); return use(); }',
  ])("may take the result of %s", async (fn) => {
    expect(await chain(fn)).toEqual([]);
  });
});

describe("a guard that would have no effect", () => {
  const tool = (more = "") => `{ name: "t", ${more} execute: () => 1 }`;
  it.each([
    [{ "t.tool.js": `export default ${tool("requiresApproval: true,")};` }, "write needsApproval"],
    [{ "t.tool.js": `export const needsApproval = true;\nexport default ${tool()};` }, "guards nothing"],
    [
      { "t.tool.js": `export const requiresApproval = true;\nexport default [${tool()}];` },
      "write needsApproval",
    ],
    [yamlTool("() => 1", "requires_approval: true"), 'Unknown key "requires_approval"'],
  ])("keeps its tool from loading: %j", async (files, words) => {
    expect(await loadProject(projectWith(files))).toMatchObject({
      tools: [],
      errors: [{ message: expect.stringContaining(words) }],
    });
  });

  it("is not seen in an exported constant that a tool uses", async () => {
    const file = `export const timeoutMs = 5;\nexport const confirm = () => 1;\nexport default [${tool("timeoutMs,")}];`;
    expect(await messages({ "t.tool.js": file })).toEqual([]);
  });
});

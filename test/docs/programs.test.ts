// @module-tag slow
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startGerbil } from "../../packages/cli/test/gerbil.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { startNode } from "../../packages/node/test/processes.ts";
import { pages, root } from "./pages.ts";

/** The topic pages whose first sample is a whole program for Node. */
const topics = [
  ...["tools", "engine", "checks", "deciding", "small-models", "safety", "builtins", "skills"],
  ...["kernel", "runs", "agent-tools", "ai-sdk", "langchain", "tool-exports", "mcp", "http", "remote"],
  ...["project-files", "formats", "models"],
];

const firstBlock = (text, language) => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(text)?.[1];

/** The files that a page asks for before its program: blocks whose first line is a comment with a path. */
function filesOf(opening) {
  const named = opening.matchAll(/^```\w+\n((?:\/\/|#) ([\w./-]+\.\w+)\n.*?)^```/gms);
  return Object.fromEntries(Array.from(named, ([, content, path]) => [path, content]));
}

/** Starts a server on a free port, for a program that reads its address from `SERVER_URL`. */
async function serverFor(program) {
  if (!program.includes("SERVER_URL")) return {};
  const server = startGerbil(["serve", "--model", "starter", "--port", "0"], { env: { GERBIL_API_KEY: "" } });
  const [url] = await server.printed(/http:\S+\/v1/);
  return { SERVER_URL: url };
}

it.each(topics)(
  "docs/%s.md begins with a program that runs, and prints what the page says",
  async (topic) => {
    const { text } = pages.find(({ path }) => path === `docs/${topic}.md`);
    const opening = text.split(/^## /m)[0];
    const files = { "main.ts": firstBlock(opening, "ts"), ...filesOf(opening) };
    const cwd = folderWith({ ...files, "package.json": '{ "type": "module" }' });
    symlinkSync(join(root, "examples/node_modules"), join(cwd, "node_modules"), "junction");
    const env = { ...process.env, GERBIL_MODEL: "starter", ...(await serverFor(files["main.ts"])) };
    const { ended } = startNode(["main.ts"], { cwd, env });
    const { status, stdout, stderr } = await ended;
    expect(status, stderr).toBe(0);
    // A line with "…" stands for text that varies.
    const promised = firstBlock(opening, "text").trimEnd().split("\n");
    for (const part of promised.flatMap((line) => line.split("…"))) expect(stdout).toContain(part.trim());
  },
);

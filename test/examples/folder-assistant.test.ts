import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, vi } from "vitest";
import { createEngine } from "../../dist/index.js";
import { scriptedModel } from "../../dist/testing.js";
import { assistant } from "../../examples/folder-assistant/assistant.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { startNode } from "../../packages/node/test/processes.ts";

const example = fileURLToPath(new URL("../../examples/folder-assistant/main.ts", import.meta.url));
const start = (folder) => startNode([example, folder], { env: { ...process.env, GERBIL_MODEL: "starter" } });

it("writes a file with the starter, once that is approved at the prompt", async () => {
  const folder = folderWith();
  const { child, ended } = start(folder);
  child.stdin.end('Write "Call Anna" to todo.txt\ny\n');
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("[y/N]") });
  expect(readFileSync(join(folder, "todo.txt"), "utf8")).toBe("Call Anna");
});

it("lists, searches and reads unasked, and does not write on a no", async () => {
  const folder = folderWith({ "plan.txt": "Plumber" });
  const calls = Object.entries({
    file_list: {},
    file_search: { text: "plumber" },
    file_read: { path: "plan.txt" },
    file_write: { path: "new.txt", content: "x" },
  }).map(([name, args]) => `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`);
  const confirm = vi.fn(async () => false);
  const chat = assistant(createEngine(scriptedModel([...calls, "Done."])), folder, confirm);
  await chat.ask("Go").completed();
  expect(chat.history.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual([
    '{"files":["plan.txt"]}',
    '{"matches":["plan.txt:1: Plumber"]}',
    '{"size":7,"content":"Plumber"}',
    expect.stringContaining("denied"),
  ]);
  expect([confirm.mock.calls.length, existsSync(join(folder, "new.txt"))]).toEqual([1, false]);
});

it("refuses a folder that does not exist", async () => {
  expect(await start("nowhere").ended).toMatchObject({ status: 1, stderr: "nowhere is not a folder.\n" });
});

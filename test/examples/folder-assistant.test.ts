import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { folderWith } from "../../packages/node/test/folders.ts";
import { startNode } from "../../packages/node/test/processes.ts";

const example = fileURLToPath(new URL("../../examples/folder-assistant/main.ts", import.meta.url));
const start = (folder) => startNode([example, folder], { env: { ...process.env, GERBIL_MODEL: "starter" } });

it("lists, reads and searches, and writes only what is approved", async () => {
  const folder = folderWith({ "plan.txt": "The plumber comes on Tuesday." });
  const { child, ended } = start(folder);
  const writes = ['Write "Call Anna" to todo.txt', "y", 'Write "Call Ben" to other.txt', "n"];
  child.stdin.end(["List the files", "Read plan.txt", "Search for plumber", ...writes].join("\n"));
  const { status, stdout, stderr } = await ended;
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/"files":\["plan.txt"\].*"content":"The plumber.*"plan.txt:1: The plumber/s);
  expect(stdout.match(/\[y\/N\]/g)).toHaveLength(2);
  expect(readFileSync(join(folder, "todo.txt"), "utf8")).toBe("Call Anna");
  expect(existsSync(join(folder, "other.txt"))).toBe(false);
});

it("refuses a folder that does not exist", async () => {
  expect(await start("nowhere").ended).toMatchObject({ status: 1, stderr: "nowhere is not a folder.\n" });
});

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../../node/test/folders.ts";
import { useTool } from "../../test/use-tool.ts";
import { fileList, fileSearch } from "../index.ts";

const root = folderWith({
  "b.txt": "\uFEFFone\r\n\r\n  The KETTLE (1.5 l)\r\n",
  "a/wide.txt": Buffer.from("\uFEFFkettle", "utf16le"),
  "a/photo.png": Buffer.from("\0\0\0\0kettle\0"),
  "node_modules/x.js": "kettle",
  ".env": "kettle",
  "a/.git/config": "kettle",
});
const search = (text, options) => useTool(fileSearch({ root, ...options }), { text });

it("lists a folder without its protected names", async () => {
  const list = (args, options) => useTool(fileList({ root, ...options }), args);
  expect(await list({})).toEqual({ files: ["a/", "b.txt", "node_modules/"] });
  expect(await list({ path: "a" })).toEqual({ files: ["photo.png", "wide.txt"] });
  expect((await list({}, { allowProtected: true })).files).toContain(".env");
  for (const [path, reason] of [
    ["b.txt", "is not a folder"],
    ["c", "does not exist"],
    ["..", "is outside"],
    ["a/.git", "is protected"],
  ])
    await expect(list({ path })).rejects.toThrow(`"${path}" ${reason}`);
});

it("finds plain text in any case and encoding, past binary, protected and installed files", async () => {
  expect(await search("Kettle")).toEqual({
    matches: ["a/wide.txt:1: kettle", "b.txt:3: The KETTLE (1.5 l)"],
  });
  expect((await search("(1.5")).matches).toHaveLength(1);
  expect(await search("k.ttle")).toEqual({ matches: [] });
  expect((await search("kettle", { allowProtected: true })).matches).toContain(".env:1: kettle");
  await expect(search("")).rejects.toMatchObject({ code: "invalid_call" });
});

it("follows no link out of the root", async () => {
  const inner = folderWith();
  symlinkSync(root, join(inner, "out"), "junction");
  expect(await search("kettle", { root: inner })).toEqual({ matches: [] });
  await expect(useTool(fileList({ root: inner }), { path: "out" })).rejects.toThrow("is outside");
});

it("says when it has cut a list or a search, and shows the part of a long line that matches", async () => {
  const line = `${"x".repeat(500)}kettle${"y".repeat(500)}`;
  const many = folderWith(Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`${n}`, line])));
  expect(await useTool(fileList({ root: many }), {})).toMatchObject({
    truncated: true,
    files: { length: 200 },
  });
  const { truncated, matches } = await search("kettle", { root: many });
  expect([truncated, matches.length, matches[0]]).toEqual([true, 20, `0:1: ${line.slice(420, 586)}`]);
});

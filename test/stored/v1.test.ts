import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import * as core from "../../packages/core/dist/index.js";
import { scriptedModel } from "../../packages/core/dist/testing.js";
import { SqliteStore } from "../../packages/node/dist/index.js";
import { folderWith } from "../../packages/node/test/folders.ts";
import { kernelOf, opensWhole } from "./scenario.ts";

it("opens a SQLite store of version 1 whole, and resumes its runs", async () => {
  const [path, effects] = [join(folderWith(), "store.db"), []];
  copyFileSync(new URL("v1/store.db", import.meta.url), path);
  const kernel = kernelOf({ ...core, scriptedModel }, new SqliteStore(path), ["Paid.", "Reviewed."], effects);
  await opensWhole(kernel, effects, (actual, expected) => expect(actual).toEqual(expected));
  await kernel.store.close();
});

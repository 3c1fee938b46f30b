// @module-tag slow
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { publint } from "publint";
import { beforeAll, describe, expect, it } from "vitest";
import { output, pack } from "./tarballs.ts";
import { packages, root, umbrella } from "./workspace.ts";

let tarballOf;
beforeAll(async () => {
  tarballOf = await pack();
});

describe.concurrent.each([umbrella, ...packages])("the tarball of $name", (manifest) => {
  it("passes publint", async () => {
    const tarball = new Uint8Array(readFileSync(tarballOf(manifest))).buffer;
    expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  });

  it.skipIf(manifest.name === "@gerbil/cli")("has types that resolve in Node and in bundlers", async () => {
    const report = await output(`attw --profile esm-only "${tarballOf(manifest)}"`, { cwd: root });
    // attw has nothing against a package without any types.
    expect(report).not.toContain("does not contain types");
  });

  it("holds the build, any LoRA adapters, a README and the licence, and nothing else", async () => {
    // GNU tar takes a drive letter for a host's name.
    const path = tarballOf(manifest);
    const listing = await output(`tar -tzf ${basename(path)}`, { cwd: dirname(path) });
    const adapters = /^package\/(packages\/node\/)?adapters\/.*/gm;
    expect(listing.search(adapters) >= 0).toBe(["gerbil", "@gerbil/node"].includes(manifest.name));
    const names = new Set(listing.replace(adapters, "").match(/(?<=^package\/)[^/\r\n]+/gm));
    names.delete("CHANGELOG.md");
    expect([...names].sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
  });
});

// `changeset status` needs the main branch, which a CI checkout may lack.
it("has changesets whose front matter is whole, since a Markdown formatter can break it", () => {
  const frontMatter = /^---\s+("@gerbil\/\w+": (patch|minor|major)\s+)+---\s+\S/;
  const files = globSync(".changeset/*.md", { cwd: root });
  expect(files.filter((file) => !frontMatter.test(readFileSync(join(root, file), "utf8")))).toEqual([]);
});

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { layerViolations } from "./layer-rules.ts";
import { root } from "./workspace.ts";

describe("core's layers", () => {
  it("hold in every source file", () => {
    const cwd = join(root, "packages/core/src");
    const sources = Object.fromEntries(
      globSync("**/*.{ts,tsx,json}", { cwd })
        .filter((file) => !file.endsWith(".test.ts"))
        .map((file) => [file.replaceAll("\\", "/"), readFileSync(join(cwd, file), "utf8")]),
    );
    expect(Object.keys(sources)).toContain("local/local-model.ts");
    expect(layerViolations(sources)).toEqual([]);
  });

  it.each([
    ["gate/a.ts", 'import { a } from "../engine/a.ts"', /"engine", which is not below "execution"/],
    ["gate/a.ts", 'import type { A } from "../engine/a.ts"', /not below/],
    ["gate/a.ts", 'type A = import("../engine/a.ts").A', /not below/],
    ["gate/a.ts", 'await import("../engine/a.ts")', /not below/],
    ["errors.ts", 'export * from "./tools/a.ts"', /not below/],
    ["engine/chat/a.ts", 'export { a } from "../../kernel/a.ts"', /not below/],
    ["kernel/a.ts", 'import "../index.ts"', /not below/],
    ["loop/a.ts", 'import "../formats/a.ts"', /"inference", which is not below "execution"/],
    ["local/a.ts", 'import "../store/a.ts"', /"execution", which is not below "inference"/],
    ["utils/a.ts", "", /^utils is in no layer/],
    ["helpers.ts", 'import "./errors.ts"', /^helpers.ts is in no layer/],
  ])("refuse in %s: %s", (file, text, reason) => {
    expect(layerViolations({ [file]: text })).toEqual([expect.stringMatching(reason)]);
  });

  it("allow imports within a layer and downwards, and refuse the one that closes a cycle", () => {
    const sources = {
      "loop/a.ts": 'import "./b.ts"; import "../gate/a.ts"; import "../store/a.ts"; import "../errors.ts"',
      "loop/b.ts": 'import "./a.ts"',
      "gate/a.ts": 'import "../store/a.ts"',
    };
    expect(layerViolations(sources)).toEqual([]);
    expect(layerViolations({ ...sources, "store/b.ts": 'import type { B } from "../loop/b.ts"' })).toEqual([
      "A cycle: loop/a.ts imports gate/a.ts, and gate/a.ts imports store/a.ts, and store/b.ts imports loop/b.ts",
    ]);
  });
});

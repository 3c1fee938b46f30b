import { beforeAll, describe, expect, it } from "vitest";
import { runtimeContract } from "../../../core/test/runtime-contract.ts";
import { tinyRuntime } from "../../test/tiny-runtime.ts";

describe.each([
  { architecture: "llama", hybrid: false },
  { architecture: "lfm2", hybrid: true },
  { architecture: "qwen35", hybrid: true },
])("llama.cpp with a $architecture model", ({ architecture, hybrid }) => {
  let runtime;
  beforeAll(async () => {
    ({ runtime } = await tinyRuntime({ architecture }));
  });

  it("needs checkpoints only if the model is hybrid", () => {
    expect(runtime.sequences[0].needsCheckpoints).toBe(hybrid);
  });

  runtimeContract(() => runtime);
});

import { expect, it } from "vitest";
import { quickCpuLlama } from "./quick-start.ts";

// It falls back silently, so nothing else would notice that a new node-llama-cpp has moved what it uses.
it.runIf(process.platform === "linux")(
  "loads the prebuilt CPU binary without the library's trial",
  async () => {
    const llama = await quickCpuLlama({ gpu: false, logger: () => {} });
    expect(llama).toMatchObject({ gpu: false, buildType: "prebuilt" });
    await llama.dispose();
  },
);

import { defaultModel, standInModel, starterModel } from "@gerbil/core/internal";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folderWith } from "../../test/folders.ts";
import { mockHub } from "../../test/mock-hub.ts";
import { adapterFiles, llamaFiles } from "../../test/safetensors-model.ts";
import { pullModel } from "../index.ts";
import { shippedAdapter } from "../installed.ts";
import { ensureChatModel } from "./chat-model.ts";

// A shipped adapter would not fit the tiny models of this hub.
vi.mock("../installed.ts", { spy: true });
shippedAdapter.mockReturnValue(folderWith(adapterFiles("", { "self_attn.q_proj": 32 }).files));

const weights = Buffer.from("GGUF");
const fresh = () => {
  const events = [];
  return { cacheDir: folderWith(), events, onProgress: (event) => events.push(event) };
};

describe("the default model", () => {
  it("gives way to its stand-in, with a notice each time, until it is pulled", async () => {
    const served = { [defaultModel.repo]: 403, [standInModel.repo]: llamaFiles() };
    const hub = await mockHub(served);
    const options = fresh();
    expect((await ensureChatModel(undefined, options)).id).toBe(standInModel.id);
    const asked = hub.requests.length;
    expect(await ensureChatModel(undefined, options)).toMatchObject({
      id: standInModel.id,
      standsInFor: defaultModel.id,
    });
    expect(hub.requests).toHaveLength(asked);
    expect(options.events.filter(({ type }) => type === "notice").map(({ message }) => message)).toEqual(
      Array(2).fill(expect.stringMatching(/stands in.*gerbil models pull/)),
    );

    served[defaultModel.repo] = { "Qwen3.5-0.8B-Q4_K_M.gguf": weights };
    await pullModel(undefined, options);
    expect((await ensureChatModel(undefined, options)).id).toBe(defaultModel.id);
    expect((await ensureChatModel("mlx-community/Qwen3.5-0.8B-4bit", options)).id).toBe(defaultModel.id);
  });

  it("is asked for again a day after it was refused", async () => {
    const served = { [defaultModel.repo]: 401, [standInModel.repo]: llamaFiles() };
    await mockHub(served);
    const options = fresh();
    await ensureChatModel(undefined, options);
    served[defaultModel.repo] = { "Qwen3.5-0.8B-Q4_K_M.gguf": weights };
    vi.setSystemTime(Date.now() + 25 * 3600_000);
    onTestFinished(() => void vi.useRealTimers());
    expect(await ensureChatModel(undefined, options)).toEqual({
      id: defaultModel.id,
      path: expect.any(String),
    });
  });

  it.each([
    ["the stand-in, if both are cached", [starterModel, standInModel], standInModel],
    ["the starter, if only that is cached", [starterModel], starterModel],
  ])("gives way without a network to %s", async (_, cached, expected) => {
    const served = { [standInModel.repo]: llamaFiles(), [starterModel.repo]: llamaFiles() };
    await mockHub(served);
    const options = fresh();
    for (const { id } of cached) await pullModel(id, options);
    Object.assign(served, { [defaultModel.repo]: 503, [standInModel.repo]: 503 });
    expect(await ensureChatModel(undefined, options)).toMatchObject({
      id: expected.id,
      standsInFor: defaultModel.id,
    });
  });

  it("fails without a network if nothing is cached", async () => {
    await mockHub({ [defaultModel.repo]: 503, [standInModel.repo]: llamaFiles() });
    await expect(ensureChatModel(undefined, fresh())).rejects.toMatchObject({ code: "download_failed" });
  });

  it.each([
    ["served", llamaFiles(), standInModel],
    ["refused too", 401, starterModel],
    ["out of reach", 503, starterModel],
  ])("is refused, the starter is cached, and the stand-in is %s", async (_, files, expected) => {
    await mockHub({
      [defaultModel.repo]: 401,
      [standInModel.repo]: files,
      [starterModel.repo]: llamaFiles(),
    });
    const options = fresh();
    await pullModel("starter", options);
    expect((await ensureChatModel(undefined, options)).id).toBe(expected.id);
  });

  it("gives way to a cached starter without waiting out a rate limit", async () => {
    const limit = ({ url }) => url.includes(defaultModel.repo) && [429, { "retry-after": "30" }];
    const hub = await mockHub({ [starterModel.repo]: llamaFiles() }, undefined, limit);
    const options = fresh();
    await pullModel(starterModel.id, options);
    expect((await ensureChatModel(undefined, options)).id).toBe(starterModel.id);
    expect(hub.requests.filter(limit)).toHaveLength(1);
  });

  it("does not give way when it was asked for by name", async () => {
    await mockHub({ [defaultModel.repo]: 403, [starterModel.repo]: llamaFiles() });
    await expect(ensureChatModel(defaultModel.id, fresh())).rejects.toMatchObject({ code: "model_refused" });
  });
});

// @module-tag slow
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createEngine } from "@gerbil/core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { modelContract } from "../../../core/test/model-contract.ts";
import { folderWith } from "../../test/folders.ts";
import { tinyModel } from "../../test/tiny-model.ts";
import { LlamaEngine } from "../index.ts";
import { ChildHandle } from "./child-handle.ts";
import { ProcessModel } from "./process-model.ts";

const load = { model: "tiny", path: await tinyModel(), threads: 1 };

describe("a model in a child process", () => {
  let model;
  beforeAll(async () => {
    model = await ProcessModel.start({ load, device: "cpu", onNotice: () => {} });
  });
  afterAll(() => model.dispose());

  modelContract(() => model);
});

it("takes a script's URL as a string, and says what a script that ends should import", async () => {
  const script = pathToFileURL(join(folderWith({ "empty.mjs": "" }), "empty.mjs")).href;
  await expect(LlamaEngine.create({ model: load.path, inferenceProcess: { script } })).rejects.toThrow(
    /imports `gerbil\/inference-process`/,
  );
});

describe("a GPU that fails", () => {
  async function startWith(failure) {
    vi.stubEnv("GPU_FAILURE", failure);
    onTestFinished(() => void vi.unstubAllEnvs());
    const notices = [];
    const children = [];
    const entry = fileURLToPath(new URL("../../test/failing-gpu-child.ts", import.meta.url));
    const engine = createEngine(
      await ProcessModel.start({
        load,
        device: "auto",
        onNotice: (message) => notices.push(message),
        spawn: () => children[children.push(new ChildHandle({ script: entry })) - 1],
      }),
    );
    onTestFinished(() => engine.dispose());
    return { engine, notices, children };
  }

  async function expectCpu({ engine, notices }, reason) {
    expect((await engine.generate("Hi", { maxTokens: 2 })).usage.outputTokens).toBe(2);
    expect(engine.info).toMatchObject({ device: "cpu", gpuProblem: expect.stringMatching(reason) });
    expect(notices).toEqual([`Running on the CPU, because the GPU failed: ${engine.info.gpuProblem}`]);
    expect(engine.info.gpuProblem).not.toContain("The next call");
  }

  it.each([
    ["load error", "CUDA error: out of memory"],
    ["load crash", "exit code 3"],
  ])("gives way to the CPU after a %s, and says why", async (failure, reason) => {
    await expectCpu(await startWith(failure), reason);
  });

  it("is reported if it takes no layer of the model", async () => {
    const { engine, notices } = await startWith("no room");
    expect([engine.info.gpuProblem, notices]).toEqual([
      "it is full",
      ["Running on the CPU, because the GPU is not used: it is full"],
    ]);
  });

  it("is not blamed when a process is killed while it starts again", async () => {
    const { engine, notices, children } = await startWith("none");
    await children[0].kill();
    const answer = engine.generate("Hi");
    await vi.waitFor(() => process.kill(children[1].pid, "SIGKILL"), { interval: 1 });
    await expect(answer).rejects.toMatchObject({ code: "runtime_crashed" });
    await engine.generate("Hi", { maxTokens: 2 });
    expect([engine.info.device, notices]).toEqual(["cuda", []]);
  });

  it.each([
    ["turn crash", /crashed on cuda|exit code 3/],
    ["decode error", /Eval has failed/],
  ])("takes the first turn again on the CPU after a %s", async (failure, reason) => {
    const started = await startWith(failure);
    expect(started.engine.info.device).toBe("cuda");
    await expectCpu(started, reason);
  });
});

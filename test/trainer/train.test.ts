// @module-tag slow
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LlamaEngine } from "../../packages/node/dist/index.js";
import { folderWith } from "../../packages/node/test/folders.ts";
import { llamaFiles } from "../../packages/node/test/safetensors-model.ts";

const trainer = join(import.meta.dirname, "../../trainer");
const python = process.env.GERBIL_PYTHON;
const chats = `APP lamp
TOOL write on | On | {"type":"object","properties":{}}
CHAT direct
U on
U! not on => Okay.
C on {}
R ok
A It is on.
`;

describe.skipIf(!python)("the trainer, with the Python that GERBIL_PYTHON names", () => {
  it("trains a tiny model, resumes, and leaves an adapter that Gerbil loads as a judge", async () => {
    const [cacheDir, out] = [folderWith(), folderWith()];
    const base = folderWith(llamaFiles({ config: { model_type: "llama", max_position_embeddings: 2048 } }));
    const replies = readFileSync(join(trainer, "data/replies.json"));
    const data = folderWith({ "train/lamp.txt": chats, "replies.json": replies });
    const train = (...flags) =>
      spawnSync(
        process.execPath,
        [
          join(trainer, "src/train.ts"),
          "--base",
          base,
          "--data",
          data,
          "--out",
          out,
          "--learning-rate",
          "0.02",
          ...flags,
        ],
        {
          encoding: "utf8",
          env: { ...process.env, GERBIL_CACHE_DIR: cacheDir },
        },
      );

    const { stdout, stderr, status } = train("--epochs", "12");
    expect(status, stderr).toBe(0);
    const losses = Array.from(stdout.matchAll(/loss ([\d.]+)/g), ([, loss]) => Number(loss));
    expect(losses.at(-1)).toBeLessThan(losses[0]);
    expect(JSON.parse(readFileSync(join(out, "adapter/training.json"), "utf8"))).toMatchObject({
      epochs: 12,
      data: { conversations: 1, sha256: expect.stringMatching(/^[\da-f]{64}$/) },
    });
    expect(train("--epochs", "12").stdout).toMatch(/^Resuming after \d+ tokens.\nThe adapter is in/);
    expect(train("--epochs", "2").stderr).toContain("holds a run with other data or settings");

    const engine = await LlamaEngine.create({ model: join(out, "adapter"), cacheDir, onProgress() {} });
    expect(engine.info).toMatchObject({ format: "hermes", trainedJudge: true });
    expect((await engine.generate("on", { maxTokens: 2 })).usage.outputTokens).toBeGreaterThan(0);
    await engine.dispose();
  });

  it.each(["ruff check", "ruff format --check", "mypy"])("passes %s", (command) => {
    const { stdout, stderr, status } = spawnSync(python, ["-m", ...command.split(" "), "python"], {
      cwd: trainer,
      encoding: "utf8",
    });
    expect(status, stdout + stderr).toBe(0);
  });
});

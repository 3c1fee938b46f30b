import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GerbilError } from "@gerbil/core";
import {
  findInCatalogue,
  gpuDtypes,
  type OnnxConfig,
  onnxWeightFiles,
  optionalFiles,
  processorDtypes,
  requiredFiles,
  safeDtypes,
} from "@gerbil/core/internal";
import type { HubFile } from "../hub/hub-client.ts";
import type { Repo } from "../hub/repo-files.ts";
import { makeRoomFor } from "./export-target.ts";

/** For each kind of device, the builds that it can run, the best first. One is copied for each. */
const buildsByDevice = {
  chat: [gpuDtypes.all, gpuDtypes.withoutHalves, processorDtypes],
  embedding: [["fp32", "q8"]],
};

/** Copies a repository's own ONNX build, so that a site can serve it. `staging` keeps a broken download for the next try. */
export async function copyBuild(repo: Repo, staging: string, target: string, model: string): Promise<void> {
  const named = (names: readonly string[]): HubFile[] =>
    repo.files.filter(({ path }) => names.includes(path));
  const missing = requiredFiles.find((name) => named([name]).length === 0);
  if (missing)
    throw new GerbilError("model_unsupported", `${model} cannot be exported: it has no ${missing}.`);
  await repo.fetch(named([...requiredFiles, ...optionalFiles]), staging, { quiet: true });
  const config: OnnxConfig = JSON.parse(await readFile(join(staging, "config.json"), "utf8"));
  const purpose = /CausalLM|Generation/.test(config.architectures?.[0] ?? "") ? "chat" : "embedding";
  const weights = buildsByDevice[purpose].flatMap(
    (dtypes) =>
      safeDtypes(config, dtypes)
        .map((dtype) => onnxWeightFiles(config, dtype))
        .find((files) => named(files).length === files.length) ?? [],
  );
  if (weights.length === 0)
    throw new GerbilError(
      "model_unsupported",
      `${model} cannot be exported: it has no ONNX build for transformers.js.`,
    );
  await repo.fetch(named(weights), staging, { keepFolders: true });

  const names = named([...requiredFiles, ...optionalFiles, ...weights]).map(({ path }) => path);
  await makeRoomFor(target, names);
  for (const name of names.filter((each) => each !== "config.json"))
    await cp(join(staging, name), join(target, name));
  const gerbil = { catalogueId: findInCatalogue(model)?.id, copied: true };
  await writeFile(join(target, "config.json"), JSON.stringify({ ...config, gerbil }, null, 2));
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultModel, starterModel } from "../../packages/core/src/internal.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { mockHub } from "../../packages/node/test/mock-hub.ts";
import { llamaFiles } from "../../packages/node/test/safetensors-model.ts";
import { root } from "../packages/workspace.ts";

export const readmeProgram = /```ts\r?\n(.*?)```/s.exec(readFileSync(join(root, "README.md"), "utf8"))[1];

/** The variables of a first run: an empty cache, and a hub that has only a tiny starter, which then stands in for the default. */
export async function firstRun() {
  const { port } = await mockHub({ [defaultModel.repo]: 401, [starterModel.repo]: llamaFiles() });
  return {
    HF_ENDPOINT: `http://127.0.0.1:${port}`,
    NO_PROXY: "127.0.0.1",
    no_proxy: "127.0.0.1",
    GERBIL_CACHE_DIR: folderWith(),
  };
}

/** Loads whichever model there is, and says which. */
export const loadingProgram = `import { LlamaEngine } from "gerbil/node";
  const { info } = await LlamaEngine.create();
  console.log(info.model, "for", info.standsInFor);`;

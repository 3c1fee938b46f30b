import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { readGgufFileInfo } from "node-llama-cpp";
import { GerbilError } from "../../../packages/core/dist/index.js";
import { convertCheckpoint } from "../../../packages/node/src/convert/convert.ts";
import { checkGgufHeader } from "../../../packages/node/src/llama/gguf-header.ts";
import { folderWith } from "../../../packages/node/test/folders.ts";
import { llamaFiles } from "../../../packages/node/test/safetensors-model.ts";
import { tinyModel } from "../../../packages/node/test/tiny-model.ts";
import { swap, swapped } from "./damage.ts";
import { explained, type Target } from "./targets.ts";

/** Bytes that are overwritten, and perhaps a length at which the file ends. */
interface Harm {
  bytes: [at: number, value: number][];
  length?: number;
}

const harm = (within: number): fc.Arbitrary<Harm> =>
  fc.record({
    bytes: fc.array(fc.tuple(fc.nat(within), fc.constantFrom(0, 1, 8, 9, 48, 57, 127, 255)), {
      maxLength: 3,
    }),
    length: fc.oneof({ weight: 9, arbitrary: fc.constant(undefined) }, fc.nat(2 * within)),
  });

function harmed(file: Buffer, { bytes, length }: Harm): Buffer {
  const copy = Buffer.from(file);
  for (const [at, value] of bytes) copy[at] = value;
  return copy.subarray(0, length);
}

/** Overwriting a file in place makes some file systems wait for the disk. */
function replace(path: string, content: Buffer | string): void {
  rmSync(path);
  writeFileSync(path, content);
}

/** A header that passes the check must be one that node-llama-cpp comes to the end of. What it throws is reported. */
export async function ggufFiles(): Promise<Target<Harm>> {
  const path = await tinyModel();
  const file = readFileSync(path);
  return {
    inputs: harm(file.lastIndexOf("ffn_down.weight") + 256),
    accepts(input) {
      replace(path, harmed(file, input));
      return checkGgufHeader(path)
        .then(() => readGgufFileInfo(path, { sourceType: "filesystem", logWarnings: false }))
        .then(
          () => true,
          () => false,
        );
    },
  };
}

const files = llamaFiles({ config: { rope_theta: 10_000, rms_norm_eps: 1e-5 } });
const folder = folderWith(files);
const weights: Buffer = files["model.safetensors"];
const dataStart = 8 + weights.readUInt32LE();

function withHeader(change: (json: string) => string): Buffer {
  const header = Buffer.from(change(weights.toString("utf8", 8, dataStart)));
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  return Buffer.concat([length, header, weights.subarray(dataStart)]);
}

type Change = { name: string; change: Harm | Parameters<typeof swapped>[1] };

/** One file of a model is damaged, and the folder is converted or refused. */
export const safetensorsFolders: Target<Change> = {
  inputs: fc.record({
    name: fc.constantFrom(...Object.keys(files)),
    change: fc.oneof(harm(dataStart), swap),
  }),
  async accepts({ name, change }) {
    const path = join(folder, name);
    if ("bytes" in change) replace(path, harmed(Buffer.from(files[name]), change));
    else if (name.endsWith(".json")) replace(path, swapped(files[name], change));
    else
      replace(
        path,
        withHeader((json) => swapped(json, change)),
      );
    try {
      await convertCheckpoint({ folder, adapters: [] }, join(folder, "converted"), "model", {});
      return true;
    } catch (error) {
      if (GerbilError.is(error)) return explained(error.message);
      throw error;
    } finally {
      replace(path, files[name]);
      rmSync(join(folder, "converted"), { recursive: true, force: true });
    }
  },
};

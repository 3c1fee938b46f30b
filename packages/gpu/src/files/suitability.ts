import { catalogue, findInCatalogue } from "@gerbil/core/internal";
import type { Device, Unsuitable } from "../worker/protocol.ts";
import type { Download } from "./ensure-files.ts";

/** Below this many tokens a second, a call and its answer take minutes. */
const leastRate = 2;
/** Parameters a second on one WASM thread, in millions: as hub builds run, and as Gerbil's exports do. */
const wasmSpeed = { built: 400, exported: 2800 };
/** Of an 8-bit build, in megabytes for a million parameters. */
const sizePerParameter = 1.1;
/** A smaller download is over before a person could decide about it. */
const largeMegabytes = 50;

interface Page {
  device: Device;
  canKeep(sizes: readonly number[]): Promise<boolean>;
}

/** What speaks against a download in this page, if anything, and the largest model of the catalogue that would do. */
export async function findUnsuitable(
  model: string,
  { config, dtype, sizes: stated }: Download,
  { device, canKeep }: Page,
): Promise<Unsuitable | undefined> {
  const listed = findInCatalogue(config.gerbil?.catalogueId ?? model)?.parameters;
  // A server that compresses a file does not give its size.
  const sizes = listed && stated.includes(0) ? [listed * sizePerParameter * 1e6] : stated;
  const megabytes = Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1e6);
  const parameters = listed ?? megabytes / sizePerParameter;
  const rate =
    wasmSpeed[config.gerbil && !config.gerbil.copied && dtype === "q8" ? "exported" : "built"] / parameters;
  const tooSlow = device === "wasm" && rate < leastRate;
  const storable = megabytes < largeMegabytes || (await canKeep(sizes));
  if (!tooSlow && storable) return undefined;

  let alternative: string | undefined;
  const smaller = catalogue.filter((entry) => !entry.purpose && entry.onnx && entry.parameters < parameters);
  for (const entry of smaller.sort((a, b) => b.parameters - a.parameters)) {
    const quick = device !== "wasm" || wasmSpeed.built / entry.parameters >= leastRate;
    if (quick && (storable || (await canKeep([entry.parameters * sizePerParameter * 1e6])))) {
      alternative = entry.id;
      break;
    }
  }
  const problems = [
    ...(tooSlow ? [`would write about ${rate.toFixed(1)} tokens a second here, without WebGPU`] : []),
    ...(storable ? [] : ["cannot be stored in this browser, so every visit would download it again"]),
  ];
  const offer = alternative ? ` ${alternative} suits this page.` : "";
  const message = `${model} (${megabytes} MB) ${problems.join(", and ")}.${offer}`;
  return { model, megabytes, tooSlow, storable, alternative, message };
}

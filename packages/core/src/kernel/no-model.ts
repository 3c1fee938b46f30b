import { GerbilError } from "../errors.ts";
import type { Model } from "../model/model.ts";

function missing(): never {
  throw new GerbilError(
    "model_not_found",
    "There is no model to ask. Make the kernel with one: new Kernel({ engine }).",
  );
}

/** Stands in for the model of a kernel that has none, where only handlers can run. */
export const noModel: Model = {
  info: { model: "none", format: "none", device: "none", contextSize: 4096 },
  turn: missing,
  countTokens: async () => missing(),
  dispose: async () => {},
};

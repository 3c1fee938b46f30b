import { defaultModel, engineKey } from "@gerbil/core/internal";
import { missingRuntime, type Runtime } from "./runtime.ts";

export const runtime: Runtime = {
  key: (model = defaultModel.id) => engineKey("gpu", model),
  async create(options) {
    let peer: typeof import("@gerbil/gpu");
    // Inside `try`, bundlers let an optional package be absent.
    try {
      peer = await import("@gerbil/gpu");
    } catch (cause) {
      throw missingRuntime("@gerbil/gpu", cause);
    }
    return peer.WebGPUEngine.create(options);
  },
};

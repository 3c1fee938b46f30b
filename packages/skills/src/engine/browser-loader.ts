import { defaultModel, engineKey } from "@gerbil/core/internal";
import { type EngineLoader, missingPeer } from "./loader.ts";

export const loader: EngineLoader = {
  key: (model = defaultModel.id) => engineKey("gpu", model),
  async create(options) {
    let peer: typeof import("@gerbil/gpu");
    // Inside `try`, bundlers let an optional package be absent.
    try {
      peer = await import("@gerbil/gpu");
    } catch (cause) {
      throw missingPeer("@gerbil/gpu", cause);
    }
    return peer.WebGPUEngine.create(options);
  },
};

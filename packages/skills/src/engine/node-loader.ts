import { engineKey } from "@gerbil/core/internal";
import { type EngineLoader, missingPeer } from "./loader.ts";

export const loader: EngineLoader = {
  key: (model) => engineKey("llama", model ?? (process.env.GERBIL_MODEL?.trim() || undefined)),
  async create(options) {
    let peer: typeof import("@gerbil/node");
    // Inside `try`, bundlers let an optional package be absent.
    try {
      peer = await import("@gerbil/node");
    } catch (cause) {
      throw missingPeer("@gerbil/node", cause);
    }
    return peer.LlamaEngine.create(options);
  },
};

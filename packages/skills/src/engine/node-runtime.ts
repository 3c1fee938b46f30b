import { engineKey } from "@gerbil/core/internal";
import { missingRuntime, type Runtime } from "./runtime.ts";

export const runtime: Runtime = {
  key: (model) => engineKey("llama", model ?? (process.env.GERBIL_MODEL?.trim() || undefined)),
  async create(options) {
    let peer: typeof import("@gerbil/node");
    // Inside `try`, bundlers let an optional package be absent.
    try {
      peer = await import("@gerbil/node");
    } catch (cause) {
      throw missingRuntime("@gerbil/node", cause);
    }
    return peer.LlamaEngine.create(options);
  },
};

import { GerbilError } from "@gerbil/core";
import { expect, it, vi } from "vitest";
import { WorkerModel } from "./worker-model.ts";

vi.mock("./worker-host.ts", () => ({
  WorkerHost: class {
    device = "";
    kill() {}
    async call(use) {
      return use(this);
    }
    start(wanted) {
      this.device = wanted === "auto" ? "webgpu" : "wasm";
      return { device: this.device };
    }
    load() {
      throw this.device === "webgpu"
        ? new GerbilError("runtime_failed", "The driver failed.")
        : new GerbilError("model_unsupported", "An operator is missing.");
    }
  },
}));

it("gives both reasons when no device can run a model", async () => {
  await expect(WorkerModel.start({ source: { id: "m" }, device: "auto" }, {})).rejects.toMatchObject({
    code: "model_unsupported",
    message: expect.stringMatching(/^m runs neither.*The driver failed.*An operator is missing/),
  });
});

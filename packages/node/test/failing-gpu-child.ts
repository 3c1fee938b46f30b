// An inference process that claims a CUDA device, and fails on it in the way that GPU_FAILURE names.
import { ModelServer } from "../src/process/model-server.ts";

const failure = process.env.GPU_FAILURE;
const { start, load, begin } = ModelServer.prototype;
let onGpu = false;

Object.assign(ModelServer.prototype, {
  async start(device) {
    onGpu = device !== "cpu";
    await start.call(this, "cpu");
    return { device: onGpu ? "cuda" : "cpu" };
  },
  async load(settings) {
    if (onGpu && failure === "load error") throw new Error("CUDA error: out of memory");
    if (onGpu && failure === "load crash") process.exit(3);
    if (onGpu && failure === "no room")
      return { ...(await load.call(this, settings)), gpuProblem: "it is full" };
    return { ...(await load.call(this, settings)), device: onGpu ? "cuda" : "cpu" };
  },
  begin(id, request) {
    if (onGpu && failure === "turn crash") process.exit(3);
    if (onGpu && failure === "decode error")
      this.model.turn = () => {
        throw new Error("Eval has failed");
      };
    begin.call(this, id, request);
  },
});

await import("../src/process/child.ts");

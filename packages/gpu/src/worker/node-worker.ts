import { workerData } from "node:worker_threads";
import { expose } from "comlink";

await import("@huggingface/transformers").catch((cause: Error) => {
  const advice =
    "Install @huggingface/transformers 4.3.2; if onnxruntime-node's install script fails, set ONNXRUNTIME_NODE_INSTALL=skip";
  throw new Error(`transformers.js cannot be loaded: ${cause.message}. ${advice}`, { cause });
});
const [{ diskStorage }, { WorkerServer }] = await Promise.all([
  import("../files/disk-storage.ts"),
  import("./server.ts"),
]);

expose(
  new WorkerServer({
    processor: "cpu",
    storage: async ({ cacheDir }) => diskStorage(cacheDir),
    announce: (announcement) => workerData.postMessage(announcement),
  }),
  workerData,
);

import { browserStorage } from "../../../packages/gpu/src/files/browser-storage.ts";
import { ensureFiles } from "../../../packages/gpu/src/files/ensure-files.ts";
import { loadRuntime } from "../../../packages/gpu/src/onnx/load-runtime.ts";
import { processorLogits } from "../../../packages/gpu/src/onnx/logits.ts";
import { pick } from "../../../packages/gpu/src/onnx/pick.ts";
import { GpuLogits } from "../../../packages/gpu/src/onnx/webgpu/gpu-logits.ts";
import { GpuQueue } from "../../../packages/gpu/src/onnx/webgpu/gpu-queue.ts";
import { WorkerServer } from "../../../packages/gpu/src/worker/server.ts";

const crossed = { up: 0, down: 0 };

function spy(kind, method, count) {
  const original = kind.prototype[method];
  kind.prototype[method] = function (...args) {
    count(this, ...args);
    return original.apply(this, args);
  };
}

// These are all of WebGPU's ways into and out of a buffer.
spy(GPUQueue, "writeBuffer", (_queue, _buffer, _at, data, from = 0, size) => {
  const unit = data.BYTES_PER_ELEMENT ?? 1;
  crossed.up += size === undefined ? data.byteLength - from * unit : size * unit;
});
spy(GPUBuffer, "getMappedRange", (buffer, from = 0, size = buffer.size - from) => {
  crossed[buffer.usage & GPUBufferUsage.MAP_READ ? "down" : "up"] += size;
});

/** The bytes that go to the GPU and come from it during some work. */
async function traffic(work) {
  Object.assign(crossed, { up: 0, down: 0 });
  await work();
  return { ...crossed };
}

async function load(model, prefixBytes = 1e8) {
  const runtime = `${location.origin}/runtime/ort-wasm-simd-threaded.asyncify`;
  const webgpu = { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` };
  const { dtypes } = await new WorkerServer({ processor: "wasm" }).start("webgpu", { webgpu });
  const source = { id: model, base: `${location.origin}/${model}/` };
  const storage = await browserStorage(true);
  const files = await ensureFiles(source, dtypes, storage, () => {});
  const prefixFiles = storage.prefixes.open(source.base, prefixBytes);
  return (await loadRuntime(files, { device: "webgpu", prefixFiles, onFailure() {} })).runtime;
}

const sampler = (settings) => ({
  temperature: 0,
  topP: 1,
  topK: 40,
  minP: 0,
  seed: 1,
  repeatPenalty: 1,
  recent: () => [],
  matcher: () => undefined,
  ...settings,
});

const tokens = (count, from = 0) => Array.from({ length: count }, (_, index) => ((from + index) * 7) % 250);

Object.assign(window, { GpuLogits, GpuQueue, load, pick, processorLogits, sampler, tokens, traffic });

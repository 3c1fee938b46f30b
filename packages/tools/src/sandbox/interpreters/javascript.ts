import variant from "@jitl/quickjs-singlefile-browser-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { outOfMemory } from "../protocol.ts";
import { serve } from "./serve.ts";

const pageBytes = 65_536;
/** What the interpreter starts with, and the most that 32 bits can address. */
const pages = { initial: 256, most: 32_768 };
const stack = { baseBytes: 8192, bytesPerCall: 200 };
/** QuickJS's flag for a script that may await at its top level. */
const asyncScript = 1 << 7;

/** Runs inside the sandbox: it makes `console`, and gives the function that spells a value. */
const prelude = `(print) => {
  const lost = (item) => typeof item === "bigint" || item instanceof RegExp || item instanceof Error || (typeof item === "number" && !isFinite(item));
  const plain = (_, item) => lost(item) ? String(item) : item instanceof Map || item instanceof Set ? [...item] : item;
  const spell = (value) => {
    try {
      return typeof value === "object" && !lost(value) ? JSON.stringify(value, plain) : String(value);
    } catch {
      return String(value);
    }
  };
  const log = (...values) => print(values.map(spell).join(" ") + "\\n");
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };
  return async (result) => {
    const value = await result.value;
    if (value !== undefined) log(value);
  };
}`;

// The thread ends after one job, so no handle has to be freed.
serve(async ({ code, limits }, { start, print }) => {
  const { maxMemoryBytes = Number.POSITIVE_INFINITY, maxRecursionDepth } = limits;
  // QuickJS's own limit does not see all allocations, but it cannot outgrow its memory.
  const wasmMemory = new WebAssembly.Memory({
    initial: pages.initial,
    maximum: Math.min(pages.most, pages.initial + Math.ceil(maxMemoryBytes / pageBytes)),
  });
  const runtime = (
    await newQuickJSWASMModuleFromVariant(
      newVariant(variant as unknown as QuickJSSyncVariant, { wasmMemory }),
    )
  ).newRuntime();
  if (maxRecursionDepth) runtime.setMaxStackSize(stack.baseBytes + stack.bytesPerCall * maxRecursionDepth);
  const vm = runtime.newContext();
  const fail = (error: QuickJSHandle): never => {
    const thrown = vm.dump(error);
    // Without memory even for an error, QuickJS throws null.
    if (thrown === null || thrown?.message === "out of memory") throw new Error(outOfMemory(limits));
    throw new Error(
      thrown?.message === undefined
        ? `Uncaught ${JSON.stringify(thrown)}`
        : `${thrown.name}: ${thrown.message}`,
    );
  };
  const printer = vm.newFunction("print", (text) => print(vm.getString(text)));
  const printResult = vm.callFunction(vm.evalCode(prelude).unwrap(), vm.undefined, printer).unwrap();

  const settle = (result: ReturnType<typeof vm.evalCode>): QuickJSHandle => {
    if (result.error) return fail(result.error);
    runtime.executePendingJobs();
    const state = vm.getPromiseState(result.value);
    if (state.type === "rejected") return fail(state.error);
    if (state.type === "pending") throw new Error("The code waits for something that never happens.");
    return state.value;
  };

  start();
  // The last value may be a promise itself, as that of `main()` is.
  settle(vm.callFunction(printResult, vm.undefined, settle(vm.evalCode(code, "code.js", asyncScript))));
});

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
  const plain = (_, item) => typeof item === "bigint" ? String(item) : item instanceof Map || item instanceof Set ? [...item] : item;
  const spell = (value) => {
    try {
      return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value, plain) : String(value);
    } catch {
      return String(value);
    }
  };
  const log = (...values) => print(values.map(spell).join(" ") + "\\n");
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };
  return (result) => result.value === undefined || log(result.value);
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
    if (!thrown || thrown.message === "out of memory") throw new Error(outOfMemory(limits));
    throw new Error(
      thrown.message === undefined
        ? `Uncaught ${JSON.stringify(thrown)}`
        : `${thrown.name}: ${thrown.message}`,
    );
  };
  const printer = vm.newFunction("print", (text) => print(vm.getString(text)));
  const printResult = vm.callFunction(vm.evalCode(prelude).unwrap(), vm.undefined, printer).unwrap();

  start();
  const result = vm.evalCode(code, "code.js", asyncScript);
  if (result.error) return fail(result.error);
  runtime.executePendingJobs();
  const state = vm.getPromiseState(result.value);
  if (state.type === "rejected") return fail(state.error);
  if (state.type === "pending") throw new Error("The code waits for something that never happens.");
  vm.callFunction(printResult, vm.undefined, state.value);
});

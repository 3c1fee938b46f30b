import { createEngine, Kernel, registerAgentTools } from "../../../packages/core/dist/index.js";
import { scriptedModel } from "../../../packages/core/dist/testing.js";
import { IndexedDbStore } from "../../../packages/gpu/dist/index.js";

/** The result of an IndexedDB request, for tests that play another program. */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

Object.assign(window, {
  IndexedDbStore,
  result,
  gerbil: { createEngine, Kernel, registerAgentTools, scriptedModel },
  store: new IndexedDbStore(),
  input: { kind: "input", messages: [] },
});

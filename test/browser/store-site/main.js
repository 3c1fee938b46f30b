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
  store: new IndexedDbStore(),
  input: { kind: "input", messages: [] },
});

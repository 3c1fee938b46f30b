import { expose } from "comlink";
import { browserStorage } from "../files/browser-storage.ts";
import type { Announcement } from "./protocol.ts";
import { WorkerServer } from "./server.ts";

const announce = (announcement: Announcement): void => postMessage(announcement);

expose(new WorkerServer({ processor: "wasm", storage: ({ cached }) => browserStorage(cached), announce }));

const lock = `gerbil-worker-${Math.random()}`;
navigator.locks
  ?.request(lock, () => {
    announce({ lock });
    return new Promise<never>(() => {});
  })
  // Where storage is blocked, locks are too.
  .catch(() => {});

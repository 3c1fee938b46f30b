import type { EventEmitter } from "node:events";
import type { Endpoint } from "comlink";

/** Node's IPC channel as a Comlink endpoint. It cannot carry ports, so `Comlink.proxy` does not work over it. */
export function ipcEndpoint(peer: EventEmitter, send: (message: object) => void): Endpoint {
  const listeners = new Map<unknown, (data: unknown) => void>();
  return {
    postMessage: send,
    addEventListener(_type: string, listener: unknown): void {
      const forward = (data: unknown): void => (listener as (event: { data: unknown }) => void)({ data });
      listeners.set(listener, forward);
      peer.on("message", forward);
    },
    removeEventListener(_type: string, listener: unknown): void {
      const forward = listeners.get(listener);
      if (forward) peer.off("message", forward);
      listeners.delete(listener);
    },
  };
}

import type { EventEmitter } from "node:events";
import { type ErrorCode, GerbilError } from "@gerbil/core";
import { messageOf } from "@gerbil/core/internal";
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

/** An error in the form that Comlink passes unchanged. It would keep only the name and message of a real one. */
export interface WireError {
  code: ErrorCode;
  message: string;
  stack?: string;
}

export function toWire(error: unknown): WireError {
  const stack = error instanceof Error ? error.stack : undefined;
  if (GerbilError.is(error)) return { code: error.code, message: error.message, stack };
  return { code: "runtime_failed", message: `llama.cpp failed: ${messageOf(error)}`, stack };
}

export function fromWire(error: unknown): GerbilError {
  const { code = "runtime_failed", message } = error as Partial<WireError>;
  return new GerbilError(code, message ?? String(error), { cause: error });
}

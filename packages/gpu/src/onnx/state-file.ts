import type { Tensor } from "@huggingface/transformers";
import { Snapshot } from "./snapshot.ts";
import { byteLength, type Layout, type TensorMemory } from "./tensor-memory.ts";

/** Changes with this file's format, and with anything else in Gerbil that gives a state's numbers another meaning. */
export const stateVersion = 1;

const header = "x-gerbil-state";

interface Contents {
  start: number;
  length: number;
  tensors: Record<string, Layout>;
}

/** The state of the tokens from `start` on. */
export interface StatePart {
  start: number;
  state: Snapshot;
}

/** A response whose body is the tensors' bytes in a row. It reads them one at a time, so the state must outlive it. */
export function encodeState({ start, state }: StatePart, memory: TensorMemory): Response {
  const named = Object.entries(state.tensors);
  const tensors = Object.fromEntries(named.map(([name, { type, dims }]) => [name, { type, dims } as Layout]));
  const contents: Contents = { start, length: state.length, tensors };
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const [, tensor] = named.shift() ?? [];
      if (tensor) controller.enqueue(await memory.read(tensor));
      else controller.close();
    },
  });
  return new Response(body, { headers: { [header]: JSON.stringify(contents) } });
}

/** Throws if the file is not whole. */
export async function decodeState(response: Response, memory: TensorMemory): Promise<StatePart> {
  const { start, length, tensors: layouts }: Contents = JSON.parse(response.headers.get(header) ?? "");
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes.length !== Object.values(layouts).reduce((sum, layout) => sum + byteLength(layout), 0))
    throw new Error("The saved state is damaged.");
  const tensors: Record<string, Tensor> = {};
  let at = 0;
  for (const [name, layout] of Object.entries(layouts)) {
    tensors[name] = await memory.create(layout, bytes.subarray(at, at + byteLength(layout)));
    at += byteLength(layout);
  }
  return { start, state: new Snapshot(tensors, length, memory) };
}

import { byteLength, type Layout } from "../tensor-memory.ts";
import { type OrtTensor, onBuffer } from "./gpu-memory.ts";
import type { GpuQueue } from "./gpu-queue.ts";

type Values = Record<string, OrtTensor | null>;

/** The parts of ONNX Runtime's InferenceSession that Gerbil uses. */
export interface Session {
  inputMetadata: { name: string; shape?: unknown[] }[];
  outputNames: string[];
  run(feeds: Values, fetches?: Values): Promise<Values>;
}

/**
 * Makes a session write its logits to a GPU buffer. transformers.js overwrites `preferredOutputLocation`, so each run is
 * given the buffer. The first run goes without, to show what the logits are like: a graph need not declare it. If
 * their shape cannot be foreseen, all runs go without.
 */
export function bindLogits(session: Session, queue: GpuQueue): void {
  const run = session.run.bind(session);
  const outputs = Object.fromEntries(session.outputNames.map((name) => [name, null]));
  let first: OrtTensor | undefined;
  session.run = async (feeds) => {
    const places = feeds.num_logits_to_keep?.data[0] ?? (feeds.input_ids ?? feeds.inputs_embeds)?.dims[1];
    if (!first) {
      const values = await run(feeds);
      const { type, data, dims, constructor: Kind } = values.logits as OrtTensor;
      if (dims.length !== 3 || dims[1] !== Number(places)) session.run = run;
      // One place of it, since a whole batch's logits can take tens of megabytes.
      first = Reflect.construct(Kind, [type, data.slice(0, dims.at(-1))]) as OrtTensor;
      return values;
    }
    const layout = { type: first.type, dims: [1, Number(places), first.dims.at(-1)] } as Layout;
    return run(feeds, { ...outputs, logits: onBuffer(first, queue.buffer(byteLength(layout)), layout) });
  };
}

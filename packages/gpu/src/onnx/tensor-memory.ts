import { Tensor } from "@huggingface/transformers";

/** Some positions of an attention cache, whose dimensions are batch, heads, positions and head size. */
export interface Span {
  tensor: Tensor;
  start: number;
  end: number;
}

/** The type and dimensions of a tensor of a model's state. */
export interface Layout {
  type: "float32" | "float16";
  dims: number[];
}

/** Where the tensors of a model's state live. */
export interface TensorMemory {
  /** For each list, a new tensor with its spans' positions in a row. */
  join(lists: readonly (readonly Span[])[]): Promise<Tensor[]>;
  /** Like `join` for the first positions of each tensor, but it may spoil the tensors to save a copy. */
  truncate(tensors: readonly Tensor[], length: number): Promise<Tensor[]>;
  read(tensor: Tensor): Promise<Uint8Array>;
  create(layout: Layout, bytes: Uint8Array): Promise<Tensor>;
}

/** One run of bytes from a span's tensor to the joined one. */
interface Copy {
  tensor: Tensor;
  from: number;
  to: number;
  bytes: number;
}

export const byteLength = ({ type, dims }: { type: string; dims: readonly number[] }): number =>
  dims.reduce((product, size) => product * size, type === "float16" ? 2 : 4);

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array<ArrayBuffer> =>
  new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);

/** The layout of the spans in a row, and the copies that make it, in the order of their targets. */
export function planJoin(spans: readonly Span[]): { layout: Layout; copies: Copy[] } {
  const { type, dims } = (spans[0] as Span).tensor as Layout;
  const [batch = 1, heads = 1, , size = 0] = dims;
  const position = byteLength({ type, dims: [size] });
  const copies: Copy[] = [];
  for (let head = 0, to = 0; head < batch * heads; head++) {
    for (const { tensor, start, end } of spans) {
      const bytes = (end - start) * position;
      copies.push({ tensor, from: (head * (tensor.dims[2] as number) + start) * position, to, bytes });
      to += bytes;
    }
  }
  const length = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  return { layout: { type, dims: [batch, heads, length, size] }, copies };
}

/** Node's WebGPU gives no access to its device, so its tensors are brought over here. */
const read = async (tensor: Tensor): Promise<Uint8Array> =>
  bytesOf((await tensor.ort_tensor.getData()) as Float32Array);

function view(layout: Layout, { buffer, byteOffset }: Uint8Array): Tensor {
  const Values = layout.type === "float16" ? Uint16Array : Float32Array;
  const values = new Values(buffer as ArrayBuffer, byteOffset, byteLength(layout) / Values.BYTES_PER_ELEMENT);
  return new Tensor(layout.type, values, layout.dims);
}

/** Tensors in typed arrays. */
export const processorMemory: TensorMemory = {
  async join(lists) {
    const joined: Tensor[] = [];
    for (const { layout, copies } of lists.map(planJoin)) {
      const whole = new Uint8Array(byteLength(layout));
      for (const { tensor, from, to, bytes } of copies)
        whole.set((await read(tensor)).subarray(from, from + bytes), to);
      joined.push(view(layout, whole));
    }
    return joined;
  },
  truncate: (tensors, end) =>
    Promise.all(
      tensors.map(async (tensor) => {
        const { layout, copies } = planJoin([{ tensor, start: 0, end }]);
        const whole = await read(tensor);
        for (const { from, to, bytes } of copies.slice(1)) whole.copyWithin(to, from, from + bytes);
        return view(layout, whole);
      }),
    ),
  read,
  create: async (layout, bytes) => view(layout, bytes),
};

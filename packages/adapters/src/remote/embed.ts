import type { Connection } from "./connection.ts";
import { Failure } from "./failure.ts";

const batchSize = 64;

/** A unit vector for each text, in order. */
export async function embedRemotely(
  connection: Connection,
  model: string,
  texts: readonly string[],
  signal: AbortSignal | undefined,
): Promise<number[][]> {
  const vectors: number[][] = [];
  for (let start = 0; start < texts.length; start += batchSize) {
    const input = texts.slice(start, start + batchSize);
    const read = ({ data }: Record<string, unknown>): number[][] =>
      input.map((_, index) => {
        const vector =
          Array.isArray(data) && data.find((each, at) => (each?.index ?? at) === index)?.embedding;
        if (!Array.isArray(vector) || !vector.every(Number.isFinite))
          throw new Failure(`sent no vector for text ${start + index}. Check that it serves embeddings.`);
        const length = Math.hypot(...vector) || 1;
        return vector.map((value) => value / length);
      });
    vectors.push(
      ...(await connection.json("embeddings", { model, input, encoding_format: "float" }, read, signal)),
    );
  }
  return vectors;
}

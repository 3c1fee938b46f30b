import { open } from "node:fs/promises";

const headerBytes = 24;
/** No metadata entry or tensor description is shorter. */
const leastEntryBytes = 12n;

/** Throws unless a file starts as a GGUF does. node-llama-cpp reads zeros past a file's end, so a wild count never ends. */
export async function checkGgufHeader(path: string): Promise<void> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(headerBytes), 0, headerBytes, 0);
    const { size } = await file.stat({ bigint: true });
    const entries = buffer.readBigUInt64LE(8) + buffer.readBigUInt64LE(16);
    if (
      bytesRead < headerBytes ||
      buffer.toString("latin1", 0, 4) !== "GGUF" ||
      entries * leastEntryBytes > size
    ) {
      throw new Error("its header is invalid");
    }
  } finally {
    await file.close();
  }
}

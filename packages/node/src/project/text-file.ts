import { readFileSync, statSync } from "node:fs";
import { Fault } from "./fault.ts";

/** A user's text file, without its byte order mark. UTF-16, which PowerShell writes, is known by that mark. */
export function readTextFile(path: string, maxBytes: number): string {
  const file = statSync(path);
  if (!file.isFile()) throw new Error("It is not a file.");
  if (file.size > maxBytes) throw new Error(`It has ${file.size} bytes, and the limit is ${maxBytes}.`);
  return decodeText(readFileSync(path), path);
}

/** As `readTextFile`, for bytes that are at hand. */
export function decodeText(bytes: Buffer, path: string): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const line =
      new TextDecoder(encoding)
        .decode(bytes)
        .split("\uFFFD")[0]
        ?.split(/\r\n?|\n/).length ?? 1;
    throw new Fault(
      { file: path, line },
      `It is not valid ${encoding.toUpperCase()} text. Save it as UTF-8.`,
      { cause },
    );
  }
}

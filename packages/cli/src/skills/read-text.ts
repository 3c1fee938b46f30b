import { createReadStream } from "node:fs";
import { messageOf } from "@gerbil/core/internal";
import { decodeText } from "@gerbil/node/internal";

const maxBytes = 4_000_000;
const causes: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder.",
  EACCES: "It may not be read.",
};

/** A file's text, with plain line ends. With `-` or no file it reads stdin, unless that is a terminal. */
export async function readText(file = "-"): Promise<string> {
  const isStdin = file === "-";
  if (isStdin && process.stdin.isTTY) return "";
  try {
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of isStdin ? process.stdin : createReadStream(file)) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw new Error(`It is longer than the limit of ${maxBytes} bytes.`);
      chunks.push(chunk);
    }
    const text = decodeText(Buffer.concat(chunks), file);
    if (text.includes("\0")) throw new Error("It is not text. Save it as UTF-8.");
    return text.replace(/\r\n?/g, "\n");
  } catch (cause) {
    const problem = causes[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause);
    throw new Error(`${isStdin ? "The piped input" : file}: ${problem}`, { cause });
  }
}

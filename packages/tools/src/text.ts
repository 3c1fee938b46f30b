/** The encoding that a byte order mark announces. */
export function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  return first === 0xff && second === 0xfe
    ? "utf-16le"
    : first === 0xfe && second === 0xff
      ? "utf-16be"
      : undefined;
}

/** Without a mark, UTF-16 shows by the zero half of its Latin letters. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, 512);
  const [even = 0, odd = 0] = [0, 1].map(
    (parity) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length,
  );
  return Math.max(even, odd) > sample.length / 4 && Math.min(even, odd) === 0
    ? odd > 0
      ? "utf-16le"
      : "utf-16be"
    : undefined;
}

/** The encoding of some text: by its mark, else the `declared` one, else by its look. */
function encodingOf(bytes: Uint8Array, declared?: string): string {
  for (const encoding of [markedEncoding(bytes), declared, unmarkedUtf16(bytes), "utf-8"]) {
    if (!encoding) continue;
    try {
      // Streaming lets a character be cut off at the end.
      new TextDecoder(encoding, { fatal: encoding === "utf-8" && declared !== encoding }).decode(bytes, {
        stream: true,
      });
      return encoding;
    } catch {
      // An unknown name, or bytes that are not UTF-8.
    }
  }
  return "windows-1252";
}

/** Bytes as text without its mark, or undefined if they are binary. With `cut`, they may end inside a character. */
export function decodeText(bytes: Uint8Array, cut: boolean, declared?: string): string | undefined {
  const decoder = new TextDecoder(encodingOf(bytes, declared));
  const text = decoder.decode(bytes, { stream: true }) + (cut ? "" : decoder.decode());
  const sample = text.slice(0, 8000);
  const controls = sample.replace(/[\P{Cc}\s\b]/gu, "").replaceAll("\u001b", "").length;
  return sample.includes("\0") || controls > sample.length / 20 ? undefined : text;
}

/** Byte-level BPE spells a printable byte as itself, and the others as the characters from U+0100 on, in order. */
export const byteSpellings: readonly string[] = (() => {
  let standIn = 0x100;
  return Array.from({ length: 256 }, (_, byte) => {
    const printable = (byte > 0x20 && byte < 0x7f) || (byte > 0xa0 && byte !== 0xad);
    return String.fromCharCode(printable ? byte : standIn++);
  });
})();

const bytesBySpelling = new Map(byteSpellings.map((char, byte) => [char, byte]));

export function byteLevelBytes(spelling: string): Uint8Array {
  return Uint8Array.from(
    [...spelling].flatMap((char) => bytesBySpelling.get(char) ?? [...new TextEncoder().encode(char)]),
  );
}

import { fstatSync } from "node:fs";

const maxBytes = 4_000_000;
/** A parent process often leaves a pipe open without ever writing to it. */
const firstByteMs = 500;
const nextByteMs = 10_000;

/**
 * What is piped to stdin, or nothing for a terminal. With `needed`, it waits for the end. Otherwise a pipe is given
 * up on once it has been silent for a while, which for the first byte lasts at least as long as `meanwhile`.
 */
export async function readPipedInput({
  needed,
  meanwhile,
  onCut,
}: {
  needed: boolean;
  meanwhile: Promise<unknown>;
  onCut(seconds: number): void;
}): Promise<string> {
  if (process.stdin.isTTY || fstatSync(0).isCharacterDevice()) return "";
  const chunks: Buffer[] = [];
  const input = process.stdin[Symbol.asyncIterator]();
  let timer: NodeJS.Timeout | undefined;
  const silence = (ms: number): Promise<undefined> =>
    new Promise((resolve) => {
      timer = setTimeout(resolve, ms, undefined);
    });
  for (let bytes = 0; ; ) {
    const patience =
      bytes > 0 || needed
        ? silence(needed ? 2 ** 31 - 1 : nextByteMs)
        : Promise.allSettled([silence(firstByteMs), meanwhile]).then(() => undefined);
    const next = await Promise.race([input.next(), patience]).finally(() => clearTimeout(timer));
    if (!next && bytes > 0) onCut(nextByteMs / 1000);
    if (!next || next.done) return new TextDecoder().decode(Buffer.concat(chunks)).trim();
    chunks.push(next.value);
    bytes += next.value.length;
    if (bytes > maxBytes) throw new Error(`The piped input is longer than the limit of ${maxBytes} bytes.`);
  }
}

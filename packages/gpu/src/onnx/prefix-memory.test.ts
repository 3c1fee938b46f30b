import { pathToFileURL } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { tinyLlama } from "../../test/tiny-onnx.ts";
import { diskStorage } from "../files/disk-storage.ts";
import { ensureFiles } from "../files/ensure-files.ts";
import { loadRuntime } from "./load-runtime.ts";
import { PrefixMemory } from "./prefix-memory.ts";

let sequence, other;
beforeAll(async () => {
  const source = { id: "tiny", base: `${pathToFileURL(await tinyLlama())}/` };
  const files = await ensureFiles(source, ["q8"], diskStorage(), () => {});
  [sequence, other] = (await loadRuntime(files, { device: "cpu", onFailure() {} })).runtime.sequences;
});

async function evaluate(tokens) {
  await sequence.rewind(0);
  await sequence.feed(tokens);
}

async function keep(memory, ...prefixes) {
  for (const tokens of prefixes) {
    await evaluate(tokens);
    await memory.keep(sequence);
  }
}

async function restores(memory, tokens) {
  await sequence.rewind(0);
  await memory.restore(sequence, tokens);
  return sequence.tokens.length > 0;
}

it("restores the state of a prefix that builds on another", async () => {
  const [memory, long] = [new PrefixMemory(), [1, 2, 3, 40, 50]];
  await keep(memory, [1, 2, 3], long, [1, 2, 3, 60]);
  await evaluate(long);
  const expected = await sequence.score([7], [8, 9]);
  await restores(memory, long);
  expect(sequence.tokens).toEqual(long);
  expect(await sequence.score([7], [8, 9])).toEqual(expected.map((score) => expect.closeTo(score, 3)));
});

it("rewinds in place, but spoils neither a copy nor a kept prefix", async () => {
  const [memory, tokens] = [new PrefixMemory(), [1, 2, 3, 40, 50]];
  const storage = () => Object.values(sequence.state.tensors)[0].data.buffer;
  await evaluate(tokens);
  const expected = await sequence.score([7], [8, 9]);
  await keep(memory, tokens);
  await other.copy(sequence);
  await sequence.rewind(4);
  const before = storage();
  await sequence.rewind(2);
  expect(storage()).toBe(before);
  await restores(memory, tokens);
  for (const each of [sequence, other]) expect(await each.score([7], [8, 9])).toEqual(expected);
});

it("does not take a token for one whose digits start alike", async () => {
  const memory = new PrefixMemory();
  await keep(memory, [1, 2], [1, 23, 4]);
  await evaluate([1, 23, 4]);
  const [expected] = await sequence.score([7], [8]);
  await restores(memory, [1, 23, 4]);
  expect(await sequence.score([7], [8])).toEqual([expect.closeTo(expected, 3)]);
});

it("drops the longest unused when it is full, but not what others build on", async () => {
  await evaluate([1]);
  const memory = new PrefixMemory(8 * sequence.state.bytes);
  const prefixes = [
    [1, 2],
    [1, 2, 3, 3],
    [1, 2, 4, 4],
    [1, 2, 5, 5],
    [1, 2, 6, 6],
  ];
  await keep(memory, ...prefixes);
  const kept = [];
  for (const tokens of prefixes) kept.push(await restores(memory, tokens));
  expect(kept).toEqual([true, false, true, true, true]);
});

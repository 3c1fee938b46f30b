import * as fc from "fast-check";

/** Replaces `cut` characters by `times` copies of `insert` or, if that is a number, of so many characters there. */
export interface Edit {
  at: number;
  cut: number;
  insert: string | number;
  times: number;
}

const marks = [
  ..."{}[]()<>\"'`\\/,:;=|&*!#-.0 \t\r\n\0\uFEFF\u00a0\ud83dé🐹",
  "null",
  "-1",
  "1e999",
  "__proto__",
];

/** Edits as a slip or a runaway makes them. `words` are the syntax under test. */
export function edits(words: readonly string[]): fc.Arbitrary<Edit[]> {
  const edit = fc.record({
    at: fc.nat(),
    cut: fc.constantFrom(0, 0, 0, 1, 1, 3, 12, 1e9),
    insert: fc.oneof(fc.constantFrom(...marks), fc.constantFrom("", ...words), fc.nat(24)),
    times: fc.constantFrom(1, 1, 1, 1, 1, 1, 2, 70, 4000),
  });
  return fc.array(edit, { minLength: 1, maxLength: 3 });
}

export function edited(text: string, list: readonly Edit[]): string {
  return list.reduce((before, { at, cut, insert, times }) => {
    const start = at % (before.length + 1);
    const piece = typeof insert === "number" ? before.slice(start, start + insert) : insert;
    return before.slice(0, start) + piece.repeat(times) + before.slice(start + cut);
  }, text);
}

/** A change that leaves JSON valid: one of its values becomes another. */
export const swap = fc.record({
  at: fc.nat(),
  value: fc.constantFrom<unknown>(
    null,
    true,
    0,
    -1,
    0.5,
    3,
    1e9,
    1e300,
    "",
    "a",
    [],
    [null],
    [[]],
    {},
    { a: null },
  ),
});

export function swapped(json: string, { at, value }: { at: number; value: unknown }): string {
  // Only the first items of a long list count, or nearly every change would fall in one.
  const visit = (change: (item: unknown) => unknown): string =>
    JSON.stringify(JSON.parse(json), function (key, item) {
      return Object.keys(this).indexOf(key) < 12 ? change(item) : item;
    });
  let count = 0;
  visit((item) => {
    count++;
    return item;
  });
  let left = at % count;
  return visit((item) => (left-- === 0 ? value : item));
}

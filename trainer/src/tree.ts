import { commonLength } from "../../packages/core/src/decoder/sequence-pool.ts";

/** A prompt, and the tokens that should follow it with their weights in the loss. */
export interface Branch {
  task: string;
  prompt: readonly number[];
  output: readonly number[];
  weights: readonly number[];
}

/**
 * Branches with their common starts stored once, in depth-first order. A token is seen by those from itself up to its
 * `end`, so one pass evaluates every branch as if it stood alone.
 */
export interface Tree {
  tokens: number[];
  positions: number[];
  ends: number[];
  /** `at` holds the index of the token before each of `output`. */
  branches: (Omit<Branch, "prompt"> & { at: number[] })[];
}

function compare(a: readonly number[], b: readonly number[]): number {
  const at = commonLength(a, b);
  return (a[at] ?? -1) - (b[at] ?? -1);
}

/** Trees of at most `limit` tokens. A branch that is longer by itself is left out. */
export function treesOf(branches: readonly Branch[], limit: number): Tree[] {
  const trees: Tree[] = [];
  /** The last branch's tokens, and their indexes in the last tree. */
  let [previous, path]: [number[], number[]] = [[], []];
  const sorted = branches
    .map(({ prompt, ...branch }) => ({
      branch,
      start: prompt.length - 1,
      tokens: prompt.concat(branch.output.slice(0, -1)),
    }))
    .filter(({ tokens }) => tokens.length <= limit)
    .sort((a, b) => compare(a.tokens, b.tokens));
  for (const { branch, start, tokens } of sorted) {
    let tree = trees.at(-1);
    path = path.slice(0, commonLength(previous, tokens));
    if (!tree || tree.tokens.length + tokens.length - path.length > limit) {
      tree = { tokens: [], positions: [], ends: [], branches: [] };
      trees.push(tree);
      path = [];
    }
    for (let position = path.length; position < tokens.length; position++) {
      path.push(tree.tokens.push(tokens[position] as number) - 1);
      tree.positions.push(position);
    }
    for (const index of path) tree.ends[index] = tree.tokens.length;
    tree.branches.push({ ...branch, at: path.slice(start) });
    previous = tokens;
  }
  return trees;
}

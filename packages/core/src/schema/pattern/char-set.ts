import { type AST, visitRegExpAST } from "@eslint-community/regexpp";

/** The characters that one place in a pattern takes. */
export interface CharSet {
  has(point: number): boolean;
  /** The points beyond ASCII where `has` may change, or undefined if they are too many to know. */
  edges: readonly number[] | undefined;
}

export const anyChar: CharSet = { has: () => true, edges: [] };

/** Where the runs of white space beyond ASCII start and stop. Line breaks are among them. */
const spaceEdges = [0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff]
  .flatMap((point) => [point, point + 1])
  .concat(0x2000, 0x200b);

export function charSet(node: AST.Character | AST.CharacterClass | AST.CharacterSet, flags: string): CharSet {
  const regex =
    node.type === "Character"
      ? new RegExp(`\\u{${node.value.toString(16)}}`, `${flags.replace("u", "")}u`)
      : new RegExp(node.raw, flags);
  const edges: number[] = [];
  let known = true;
  visitRegExpAST(node, {
    onCharacterEnter({ value }) {
      edges.push(value, value + 1);
      if (value > 0x7f && flags.includes("i")) known = false;
    },
    onCharacterSetEnter({ kind }) {
      if (kind === "property") known = false;
      if (kind === "space" || kind === "any") edges.push(...spaceEdges);
    },
  });
  // The long s and the Kelvin sign fold to ASCII letters.
  if (flags.includes("i")) edges.push(0x17f, 0x180, 0x212a, 0x212b);
  return { has: (point) => regex.test(String.fromCodePoint(point)), edges: known ? edges : undefined };
}

import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";

/** A schema's pattern in JavaScript's syntax. */
export interface Pattern {
  source: string;
  flags: string;
  tree: AST.Pattern;
}

const parser = new RegExpParser({ ecmaVersion: 2024 });
const pythonToken = /\\.|\[(?:\\.|[^\\\]])*\]?|\(\?P<|\(\?P=\w+\)|\(\?#[^)]*\)?|\{,(?=\d+\})/gs;
const javaScriptFor: Record<string, string> = {
  "\\A": "^",
  "\\Z": "$",
  "\\z": "$",
  "(?P<": "(?<",
  "{,": "{0,",
};

/** Reads a pattern in JavaScript's or Python's syntax. Throws a SyntaxError if it is neither. */
export function readPattern(written: string): Pattern {
  const [prefix = "", inline = ""] = /^\(\?([aimsu]+)\)/.exec(written) ?? [];
  const flags = [..."ims"].filter((flag) => inline.includes(flag)).join("");
  const source = written.slice(prefix.length).replace(pythonToken, translate);
  const read = (unicode: boolean): Pattern => ({
    source,
    flags: unicode ? `${flags}u` : flags,
    tree: parser.parsePattern(source, 0, source.length, { unicode }),
  });
  try {
    return read(true);
  } catch {
    // Like Python, only the older syntax takes `[\w-.]` or a lone brace.
    return read(false);
  }
}

function translate(token: string): string {
  if (token.startsWith("(?#")) return "";
  if (token.startsWith("(?P=")) return `\\k<${token.slice(4, -1)}>`;
  // Python lets any punctuation be escaped, which Unicode mode does not.
  const byCode = (whole: string, char: string): string =>
    /[ !"#%&',\-:;<=>@_`~]/.test(char) ? `\\x${char.charCodeAt(0).toString(16)}` : whole;
  return javaScriptFor[token] ?? token.replace(/\\(.)/gs, byCode);
}

/** Whether a backtracking engine might take very long: it has many open repeats, or a choice inside a repeat. */
export function mayBacktrack({ tree }: Pattern): boolean {
  let around = 0;
  let open = 0;
  let nested = false;
  visitRegExpAST(tree, {
    onQuantifierEnter({ min, max }) {
      nested ||= around > 0 && min < max;
      if (max - min > 8) open++;
      if (max > 8) around++;
    },
    onQuantifierLeave({ max }) {
      if (max > 8) around--;
    },
    onAlternativeEnter({ parent }) {
      nested ||= around > 0 && parent.alternatives.length > 1;
    },
  });
  return nested || open > 4;
}

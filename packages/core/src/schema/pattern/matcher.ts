import { closure, type Nfa, type NfaState, toNfa } from "./nfa.ts";
import { mayBacktrack, readPattern } from "./read-pattern.ts";

/** A test for a schema's pattern that no text makes exponentially slow. Throws if there can be none. */
export function patternMatcher(written: string): (text: string) => boolean {
  const pattern = readPattern(written);
  if (!mayBacktrack(pattern)) {
    const regex = new RegExp(pattern.source, pattern.flags);
    return (text) => regex.test(text);
  }
  const nfa = toNfa(pattern);
  if (!nfa?.exact) throw new Error("it could take too long to match; simplify its repeats");
  return (text) => search(nfa, [...text], pattern.flags.includes("m"));
}

/** Follows all ways through the automaton at once, so nothing is tried twice. */
function search(nfa: Nfa, text: readonly string[], multiline: boolean): boolean {
  const looked = new Map<string, boolean>();
  const isWord = (at: number): boolean => /\w/.test(text[at] ?? "");
  const isEdge = (at: number): boolean =>
    text[at] === undefined || (multiline && /[\n\r\u2028\u2029]/.test(text[at]));

  function passes({ id, assertion, inner }: NfaState, at: number): boolean {
    if (!assertion || !("negate" in assertion)) return isEdge(assertion?.kind === "start" ? at - 1 : at);
    if (!inner) return (isWord(at - 1) !== isWord(at)) !== assertion.negate;
    const key = `${id} ${at}`;
    if (!looked.has(key)) looked.set(key, run(inner, at, assertion.kind === "lookbehind" ? -1 : 1));
    return looked.get(key) !== assertion.negate;
  }

  function run(start: NfaState, from: number, direction: number): boolean {
    for (let states = [start], at = from; states.length > 0; at += direction) {
      const reached = closure(states, (state) => passes(state, at));
      if (reached.has(nfa.end)) return true;
      const point = text[direction > 0 ? at : at - 1]?.codePointAt(0);
      if (point === undefined) break;
      states = [...reached].flatMap(({ set, next }) => (set?.has(point) ? next : []));
    }
    return false;
  }

  return run(nfa.start, 0, 1);
}

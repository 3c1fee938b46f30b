import type { AST } from "@eslint-community/regexpp";
import { anyChar, type CharSet, charSet } from "./char-set.ts";
import type { Pattern } from "./read-pattern.ts";

/** It takes a character of `set` or passes `assertion`, if it has either, and goes on to any of `next`. */
export interface NfaState {
  id: number;
  next: NfaState[];
  set?: CharSet;
  assertion?: AST.Assertion;
  /** The start of what a lookaround looks for. A lookbehind's runs backwards. */
  inner?: NfaState;
}

export interface Nfa {
  start: NfaState;
  /** Reaching it is a match, whatever follows. */
  end: NfaState;
  sets: CharSet[];
  /** False if it takes any text for a backreference. */
  exact: boolean;
}

const maxSteps = 10_000;

/** Thompson's automaton for a search for the pattern, or undefined if counted repeats make it too large. */
export function toNfa({ tree, flags }: Pattern): Nfa | undefined {
  let steps = 0;
  let exact = true;
  const sets = new Map<string, CharSet>();
  const state = (next: NfaState[], rest?: Partial<NfaState>): NfaState => ({ id: steps++, next, ...rest });
  const end = state([]);

  function loop(body: (again: NfaState) => NfaState, then: NfaState): NfaState {
    const fork = state([then]);
    fork.next.push(body(fork));
    return fork;
  }
  const anyText = (then: NfaState): NfaState => loop((again) => state([again], { set: anyChar }), then);

  function either(options: AST.Alternative[], then: NfaState, backwards: boolean): NfaState {
    return state(
      options.map(({ elements }) =>
        (backwards ? elements : elements.toReversed()).reduce(
          (to, item) => before(item, to, backwards),
          then,
        ),
      ),
    );
  }

  function before(node: AST.Element, then: NfaState, backwards: boolean): NfaState {
    if (steps++ > maxSteps) return then;
    switch (node.type) {
      case "Group":
      case "CapturingGroup":
        return either(node.alternatives, then, backwards);
      case "Quantifier": {
        const once = (to: NfaState): NfaState => before(node.element, to, backwards);
        const open = !Number.isFinite(node.max);
        let first = open ? loop(once, then) : then;
        for (let round = open ? node.min : node.max; round > 0 && steps <= maxSteps; round--) {
          first = round > node.min ? state([once(first), then]) : once(first);
        }
        return first;
      }
      case "Assertion": {
        const inner =
          "alternatives" in node ? either(node.alternatives, end, node.kind === "lookbehind") : undefined;
        return state([then], { assertion: node, inner });
      }
      case "Backreference":
      case "ExpressionCharacterClass":
        exact = false;
        return anyText(then);
      default: {
        const key = node.type === "Character" ? `#${node.value}` : node.raw;
        if (!sets.has(key)) sets.set(key, charSet(node, flags));
        return state([then], { set: sets.get(key) });
      }
    }
  }

  const start = anyText(either(tree.alternatives, end, false));
  return steps > maxSteps ? undefined : { start, end, sets: [...sets.values()], exact };
}

/** Every state that is reached from these without taking a character. */
export function closure(from: readonly NfaState[], passes: (state: NfaState) => boolean): Set<NfaState> {
  const reached = new Set(from);
  for (const state of reached) {
    if (state.set || (state.assertion && !passes(state))) continue;
    for (const next of state.next) reached.add(next);
  }
  return reached;
}

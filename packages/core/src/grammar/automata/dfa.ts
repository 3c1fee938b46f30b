/** Inclusive code points, and where they lead. */
export type Edge<To> = readonly [low: number, high: number, to: To];

/** A deterministic automaton that starts in its first state. Each state's edges are in ascending order. */
export type Dfa = readonly { accepts: boolean; edges: readonly Edge<number>[] }[];

export const lastPoint = 0x10ffff;

/** Each state becomes a rule, so a larger automaton is left to validation. */
const maxStates = 512;

/** The automaton of all that is reached from `start`, or undefined if it is too large or `visit` gives up. */
export function explore<State>(
  start: State,
  visit: (state: State) => { accepts: boolean; edges: readonly Edge<State>[] } | undefined,
): Dfa | undefined {
  const states = [start];
  const indexes = new Map([[JSON.stringify(start), 0]]);
  const dfa: Dfa[number][] = [];
  for (const state of states) {
    const found = visit(state);
    if (!found || states.length > maxStates) return undefined;
    const edges: [number, number, number][] = [];
    for (const [low, high, to] of found.edges) {
      const key = JSON.stringify(to);
      const index = indexes.get(key) ?? states.push(to) - 1;
      indexes.set(key, index);
      const last = edges.at(-1);
      if (last?.[2] === index && last[1] + 1 === low) last[1] = high;
      else edges.push([low, high, index]);
    }
    dfa.push({ accepts: found.accepts, edges });
  }
  return withoutDeadEnds(dfa);
}

/** A model that entered a state with no way to an end could never finish. */
function withoutDeadEnds(dfa: Dfa): Dfa {
  const sources = dfa.map((): number[] => []);
  for (const [from, { edges }] of dfa.entries()) for (const [, , to] of edges) sources[to]?.push(from);
  const live = new Set(dfa.flatMap(({ accepts }, index) => (accepts ? [index] : [])));
  for (const index of live) for (const source of sources[index] ?? []) live.add(source);
  return dfa.map(({ accepts, edges }) => ({ accepts, edges: edges.filter(([, , to]) => live.has(to)) }));
}

export function isEmpty([start]: Dfa): boolean {
  return !start?.accepts && !start?.edges.length;
}

export function intersect(left: Dfa, right: Dfa): Dfa | undefined {
  return explore<[number, number]>([0, 0], ([a, b]) => {
    const edges: Edge<[number, number]>[] = [];
    for (const [low, high, to] of left[a]?.edges ?? []) {
      for (const [from, until, other] of right[b]?.edges ?? []) {
        if (from <= high && low <= until)
          edges.push([Math.max(low, from), Math.min(high, until), [to, other]]);
      }
    }
    return { accepts: Boolean(left[a]?.accepts && right[b]?.accepts), edges };
  });
}

/** Every text that the automaton refuses. */
export function complement(dfa: Dfa): Dfa | undefined {
  const refused = -1;
  return explore(0, (index) => {
    const edges: Edge<number>[] = [];
    let next = 0;
    for (const edge of dfa[index]?.edges ?? []) {
      if (next < edge[0]) edges.push([next, edge[0] - 1, refused]);
      edges.push(edge);
      next = edge[1] + 1;
    }
    if (next <= lastPoint) edges.push([next, lastPoint, refused]);
    return { accepts: !dfa[index]?.accepts, edges };
  });
}

export function ofLength(min: number, max: number): Dfa | undefined {
  return explore(0, (count) => ({
    accepts: count >= min,
    edges: count < max ? [[0, lastPoint, Number.isFinite(max) ? count + 1 : Math.min(count + 1, min)]] : [],
  }));
}

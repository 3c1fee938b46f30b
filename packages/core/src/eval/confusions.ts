/** How often one tool was called where another was expected. */
export interface Confusion {
  /** The tool that was expected, or null for no call. */
  expected: string | null;
  /** The tool that was called, or null for no call. */
  called: string | null;
  /** How often that happened. */
  count: number;
}

/** The tools that one case or job should have called, and those that it called. */
export interface ToolNames {
  expected: readonly string[];
  called: readonly string[];
}

/** The commonest first. A tool that was called in vain is paired with one that was missed, in their order. */
export function confusionsIn(outcomes: readonly ToolNames[]): Confusion[] {
  const counted = new Map<string, Confusion>();
  for (const outcome of outcomes) {
    const missed = [...new Set(outcome.expected)].filter((name) => !outcome.called.includes(name));
    const extra = [...new Set(outcome.called)].filter((name) => !outcome.expected.includes(name));
    for (let at = 0; at < Math.max(missed.length, extra.length); at++) {
      const pair = { expected: missed[at] ?? null, called: extra[at] ?? null };
      const key = JSON.stringify(pair);
      counted.set(key, { ...pair, count: (counted.get(key)?.count ?? 0) + 1 });
    }
  }
  return [...counted.values()].sort((a, b) => b.count - a.count);
}

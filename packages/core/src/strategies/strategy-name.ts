/**
 * How a local model decides what to call. With `native`, it writes calls in the format that it was trained
 * on. With `guided`, Gerbil leads a model without tool training through choosing a tool and its arguments.
 */
export type StrategyName = "native" | "guided";

/** Apart from the strategies, so that a page can check an option without loading them. */
export const strategyNames: readonly StrategyName[] = ["native", "guided"];

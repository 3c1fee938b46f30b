/** An example prompt, with the calls that it should lead to. */
export interface Example {
  /** A message as a user would write it. */
  prompt: string;
  /**
   * The right calls. An empty list teaches when not to call, and a call without `args` teaches only which
   * tool to use.
   */
  calls: readonly { name: string; args?: object }[];
}

/** An example prompt for one tool. */
export interface ToolExample {
  /** A message as a user would write it. */
  prompt: string;
  /** The arguments that it should lead to. Without them, the example teaches only which tool to use. */
  args?: object;
}

/** How one tool's examples match a message. A similarity is 0 for unrelated texts and 1 for the same. */
export interface ToolMatch {
  /** The name of the tool. */
  name: string;
  /** The similarity to the tool's examples as a whole. */
  similarity: number;
}

/** How the examples match one user message. */
export interface ExampleMatch {
  /** The offered tools that have examples. */
  tools: ToolMatch[];
  /** The most similar examples of any kind, the closest first. */
  nearest: (Example & { similarity: number })[];
}

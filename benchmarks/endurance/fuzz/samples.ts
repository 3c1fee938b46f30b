const tool = {
  name: "greet",
  description: "Greets a person.",
  parameters: {
    type: "object",
    properties: { who: { type: "string" }, times: { type: "integer", default: 1 } },
  },
};
const oneCase = {
  id: "first",
  prompt: [{ role: "user", content: "Greet Ann" }],
  calls: [{ name: "greet", args: { who: ["Ann", ""] } }],
};

/** Sound files, by their place in a project. The modules import nothing, so no damage lets them reach anything. */
export const samples = {
  ".gerbil/tools/order.tool.ts": `type Size = "small" | "large";
interface Order {
  /** What to order */
  item: string;
  sizes?: Size[];
  parts: Array<Partial<Order>> | Record<string, [number, boolean]>;
}
export default {
  name: "order",
  description: "Place an order",
  execute({ item, sizes = ["small"] }: Order) {
    return { item, sizes };
  },
};
`,
  ".gerbil/tools/add.tool.js": `export default {
  name: "add",
  description: "Add numbers",
  /**
   * @param {object} args
   * @param {number[]} args.terms The numbers
   * @param {"up" | "down"} [args.round]
   */
  execute: ({ terms, round = "up" }) => [terms, round],
};
`,
  ".gerbil/tools/greet.yaml": `name: greet
description: &a Greets a person.
parameters:
  - { name: who, type: string, description: *a, pattern: "^[A-Z]" }
  - name: times
    type: list
    items: { type: integer, minimum: 1 }
    default: [1]
timeout_ms: 500
implementation: greet:greet
`,
  ".gerbil/tools/flow.yaml": JSON.stringify({ ...tool, rate_limit: 3, implementation: "greet:greet" }),
  ".gerbil/agents/host.yaml": `name: host
instructions: |
  Greet each guest by name.
tools: &a [greet, finish]
agents: *a
max_steps: 4
output: { type: object, properties: { guests: { type: integer } } }
`,
  ".gerbil/mcp.json": JSON.stringify({
    mcpServers: {
      notes: {
        command: "node",
        args: ["notes.js"],
        // biome-ignore lint/suspicious/noTemplateCurlyInString: the file's own syntax for a variable
        env: { KEY: "${KEY:-none}" },
        include: ["read"],
        timeoutMs: 5,
      },
      far: { type: "http", url: "https://example.invalid/mcp", headers: { a: "b" }, needsApproval: false },
    },
  }),
  "cases.yaml": `- prompt: Greet Ann twice
  calls: &a [{ greet: { who: Ann, times: [2, ""] } }]
- { prompt: Again, calls: *a, kind: repeat }
- prompt: hi
  calls: []
`,
  "cases.json": JSON.stringify({ tools: [tool], cases: [oneCase] }),
  "cases.jsonl": JSON.stringify({ ...oneCase, tools: [tool] }),
};

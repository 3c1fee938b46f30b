export default {
  name: "order_pizza",
  description: "Order pizzas",
  parameters: [{ name: "count", type: "integer", description: "How many pizzas" }],
  sideEffects: "write",
  needsApproval: true,
  // Nothing is really ordered.
  async execute({ count }, ctx) {
    const total = await ctx.state("pizza").update("ordered", (before = 0) => before + count);
    return `Ordered ${count} pretend pizzas, which makes ${total} so far.`;
  },
};

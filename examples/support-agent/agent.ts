import { Agent, defineTool } from "gerbil";
import { z } from "zod";

const orders = new Map([
  [1001, { item: "kettle", price: "$39", status: "delivered" }],
  [1002, { item: "desk lamp", price: "$54", status: "shipped" }],
  [1003, { item: "toaster", price: "$27", status: "delivered" }],
]);
const parameters = z.object({ order: z.int().describe("The order number") });

function find(order: number) {
  const found = orders.get(order);
  if (!found) throw new Error(`There is no order ${order}.`);
  return found;
}

const lookUpOrder = defineTool({
  name: "look_up_order",
  description: "Look up an order: where it is, its status and what it cost",
  parameters,
  sideEffects: "read",
  async execute({ order }, ctx) {
    const found = find(order);
    return (await ctx.state("refunds").get(String(order))) ? { ...found, status: "refunded" } : found;
  },
});

// The amount comes from the order, so a customer cannot talk the model into another.
const refundOrder = defineTool({
  name: "refund_order",
  description: "Refund an order, to give the customer their money back",
  parameters,
  sideEffects: "write",
  // An unknown order fails by itself, so nobody has to be asked.
  needsApproval: ({ order }) => orders.has(order),
  async execute({ order }, ctx) {
    const { item, price } = find(order);
    // Atomic across processes: of two approved requests for one order, only one pays.
    await ctx.state("refunds").update(String(order), (earlier) => {
      if (earlier) throw new Error(`Order ${order} was already refunded.`);
      return { price, run: ctx.runId };
    });
    return `Refunded ${price} for the ${item}.`;
  },
});

export const support = new Agent({
  name: "support",
  instructions: "You answer the customers of a small shop. Be brief.",
  tools: [lookUpOrder, refundOrder],
});

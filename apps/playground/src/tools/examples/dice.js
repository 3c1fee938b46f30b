export default {
  name: "roll_dice",
  description: "Roll a die",
  parameters: [{ name: "sides", type: "integer", description: "Number of sides", minimum: 2, default: 6 }],
  execute: ({ sides }) => ({ result: 1 + Math.floor(Math.random() * sides) }),
};

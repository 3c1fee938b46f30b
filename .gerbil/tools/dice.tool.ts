interface Roll {
  /** Number of sides */
  sides?: number;
}

export default {
  name: "roll_dice",
  description: "Roll a die",
  sideEffects: "none" as const,
  execute({ sides = 6 }: Roll): object {
    return { rolled: 1 + Math.floor(Math.random() * sides) };
  },
};

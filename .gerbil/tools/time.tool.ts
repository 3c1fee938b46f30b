export default {
  name: "get_time",
  description: "Get the current date and time",
  sideEffects: "read" as const,
  execute(): string {
    return new Date().toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });
  },
};

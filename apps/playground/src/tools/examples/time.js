export default {
  name: "get_time",
  description: "Get the current date and time",
  execute: () => new Date().toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" }),
};

// Loaded into each inference process. It answers the message "memory" with what is in use after a collection.
import { memoryInUse } from "./memory.ts";

// Listening sooner than the program does would take its first messages from it.
process.on("newListener", function waitForProgram(event) {
  if (event !== "message") return;
  process.off("newListener", waitForProgram);
  process.on("message", async (message) => {
    if (message === "memory") process.send?.({ memory: await memoryInUse() });
  });
});

import type { ModelEvent, ToolChoice } from "@gerbil/core";

/** Not every server enforces `tool_choice`. A turn that breaks it gets a fault, which the loop tells the model. */
export async function* heldToChoice(
  events: AsyncIterable<ModelEvent>,
  choice: ToolChoice,
): AsyncGenerator<ModelEvent> {
  const name = typeof choice === "object" ? choice.name : undefined;
  let owed = name !== undefined || choice === "required";
  for await (const event of events) {
    if (event.type === "call" || event.type === "malformed-call") owed = false;
    if (event.type === "finish" && owed)
      yield { type: "malformed-call", name, problem: "a call is required, and the reply has none" };
    yield event.type === "call" && name && event.name !== name
      ? { type: "malformed-call", name: event.name, problem: `only ${name} may be called` }
      : event;
  }
}

import { askFor, listOf } from "../../checks/ask.ts";
import { askWhether } from "../../checks/confirmation.ts";
import { copiedFields } from "../../examples/copied-values.ts";
import type { Example } from "../../model/example.ts";
import type { ModelRequest } from "../../model/model.ts";
import type { PendingTurn } from "./pending-turn.ts";

/** Withholds the calls with a value that only an example has, and names the closest example in its decision. */
export function applyExamples(turn: PendingTurn, examples: readonly Example[], request: ModelRequest): void {
  const [closest] = request.exampleMatches?.[0]?.nearest ?? [];
  if (closest) {
    const { prompt, calls, similarity } = closest;
    turn.decision.example = {
      prompt,
      tools: calls.map(({ name }) => name),
      similarity: Number(similarity.toFixed(3)),
    };
  }
  const [forValues, whether]: [string[], string[]] = [[], []];
  for (const call of turn.made) {
    const tool = request.tools.find(({ name }) => name === call.name);
    const copied = tool ? copiedFields(call, tool, examples, request.messages) : [];
    if (!tool || copied.length === 0) continue;
    const keys = [...new Set(copied.map(({ path }) => path[0] as string))];
    const lacking = copied.filter(({ needed }) => needed);
    turn.withhold(
      call,
      { check: "examples", passed: false, reason: `Only an example has that ${listOf(keys)}.` },
      { reason: "missing_value", missing: keys },
    );
    if (lacking.length > 0) forValues.push(askFor(lacking, tool, []));
    else whether.push(askWhether(tool, call.args));
  }
  const question = forValues[0] ?? whether.join("\n");
  if (question) turn.ask(question);
}

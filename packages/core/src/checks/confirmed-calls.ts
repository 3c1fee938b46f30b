import { situationOf } from "../mentions/situation.ts";
import type { Call } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import { withOneSystem } from "../model/system-messages.ts";
import { toSchema } from "../schema/schema.ts";
import { askedCalls } from "./confirmation.ts";
import { onlyAgrees } from "./mood.ts";
import { exceededLimit, systemStance } from "./system-stance.ts";

/** The calls that the user has just said yes to. A client can send any history, so the system prompt still binds. */
export function confirmedCalls(request: ModelRequest): Call[] {
  const { request: message, steps, earlier, system } = situationOf(withOneSystem(request).messages);
  const calls = steps.length === 0 && onlyAgrees(message) ? askedCalls(earlier[0]?.answer ?? "") : [];
  const mayRun = ({ name, args }: Call): boolean =>
    request.tools.some(
      (tool) =>
        tool.name === name &&
        "value" in toSchema(tool.parameters).check(args) &&
        systemStance(system, tool, args) !== "forbids" &&
        exceededLimit(system, tool, args as Record<string, unknown>) === undefined,
    );
  if (!calls.every(mayRun)) return [];
  return calls.map((call) => ({
    ...call,
    sources: Object.fromEntries(Object.keys(call.args as object).map((key) => [key, "user"])),
  }));
}

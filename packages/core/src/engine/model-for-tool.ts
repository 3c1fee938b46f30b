import { anySignal } from "../abort.ts";
import type { Clock } from "../gate/deadline.ts";
import type { Model, ModelEvent, ModelRequest } from "../model/model.ts";
import type { DecisionSettings } from "./deciding/decision-options.ts";

/** The run's model as a tool sees it: its turns end with the tool, and do not count against the tool's time. */
export function modelForTool(
  model: Model,
  toolSignal: AbortSignal,
  clock: Clock,
  inherited: DecisionSettings = {},
): Model {
  return {
    info: model.info,
    handlesChecks: model.handlesChecks,
    countTokens: (request) => model.countTokens(request),
    score: model.score?.bind(model),
    embed:
      model.embed &&
      ((texts, signal) => {
        clock.pause();
        return (model as Required<Model>)
          .embed(texts, anySignal(toolSignal, signal))
          .finally(() => clock.resume());
      }),
    dispose: () => model.dispose(),
    async *turn(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
      const events = model
        .turn({ ...inherited, ...request }, anySignal(toolSignal, signal))
        [Symbol.asyncIterator]();
      try {
        for (;;) {
          // The clock runs between events, so a tool that stalls while it streams still times out.
          clock.pause();
          const next = await events.next().finally(() => clock.resume());
          if (next.done) return;
          yield next.value;
        }
      } finally {
        await events.return?.();
      }
    },
  };
}

import { Guard, type MatchExamples } from "../../guard/guard.ts";
import type { Model, ModelInfo } from "../../model/model.ts";
import type { DecisionSettings } from "./decision-options.ts";

/** A model under the guard, with an engine's defaults for the decision options. */
export function guardedModel<Info extends ModelInfo>(
  model: Model<Info>,
  defaults: DecisionSettings,
  matchExamples: MatchExamples,
): Model<Info> {
  const guard = model.handlesChecks ? undefined : new Guard(model, matchExamples);
  const withDefaults = <Request extends DecisionSettings>(request: Request): Request => ({
    ...defaults,
    ...request,
    ...(defaults.replies && { replies: { ...defaults.replies, ...request.replies } }),
  });
  return {
    get info() {
      return model.info;
    },
    handlesChecks: true,
    turn: (request, signal) => (guard ?? model).turn(withDefaults(request), signal),
    countTokens: (request) => model.countTokens(guard?.shown(withDefaults(request)) ?? withDefaults(request)),
    score: model.score?.bind(model),
    embed: model.embed?.bind(model),
    dispose: () => model.dispose(),
  };
}

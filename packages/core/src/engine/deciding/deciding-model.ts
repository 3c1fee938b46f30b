import type { Model, ModelEvent, ModelRequest } from "../../model/model.ts";
import { sumUsage } from "../../model/usage.ts";
import type { DecisionSettings, EngineRequest } from "./decision-options.ts";
import type { MatchExamples } from "./match-examples.ts";
import type { Reviewer } from "./reviewer.ts";
import { withChecks, withoutChecks } from "./with-checks.ts";

function forModel(request: EngineRequest): ModelRequest {
  const {
    minConfidence: _min,
    fallback: _fallback,
    examples: _examples,
    toolSearch: _by,
    ...plain
  } = request;
  return plain;
}

/** The calls that the user has just confirmed, or else the turn that `take` gives. */
async function* confirmedOr(
  request: ModelRequest,
  take: () => AsyncIterable<ModelEvent>,
): AsyncGenerator<ModelEvent> {
  const { confirmedCalls } = await import("../../checks/confirmed-calls.ts");
  const calls = confirmedCalls(request);
  if (calls.length === 0) return yield* take();
  for (const call of calls) yield { type: "call", ...call };
  yield { type: "finish", reason: "stop", usage: sumUsage([]) };
}

/** A model that follows the decision options, with an engine's defaults for them. */
export function decidingModel<Info extends Model["info"]>(
  model: Model<Info>,
  defaults: DecisionSettings,
  matchExamples: MatchExamples,
): Model<Info> {
  const checked = withChecks(model);
  let reviewer: Reviewer | undefined;
  async function* reviewed(request: EngineRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    // Most pages set none of the options that need it.
    const { Reviewer } = await import("./reviewer.ts");
    reviewer ??= new Reviewer(model, checked);
    const exampleMatches = request.exampleMatches ?? (await matchExamples(model, request, signal));
    yield* reviewer.turn(
      { ...forModel(request), ...(exampleMatches && { exampleMatches }) },
      request,
      signal,
    );
  }
  return {
    get info() {
      return model.info;
    },
    handlesChecks: true,
    turn(given, signal) {
      const request: EngineRequest = { ...defaults, ...given };
      const { tools, toolChoice, examples, fallback, minConfidence } = request;
      const mayCall = tools.length > 0 && toolChoice !== "none";
      const isReviewed = mayCall && (examples || fallback || minConfidence !== undefined);
      const take = (): AsyncIterable<ModelEvent> =>
        isReviewed ? reviewed(request, signal) : checked(forModel(request), signal);
      const mayHaveAsked =
        mayCall && toolChoice === "auto" && (isReviewed || (request.checks ?? model.handlesChecks));
      const followsQuestion = request.messages
        .findLast(({ role }) => role === "assistant")
        ?.content.trimEnd()
        .endsWith("?");
      return mayHaveAsked && followsQuestion ? confirmedOr(request, take) : take();
    },
    countTokens(given) {
      const request = forModel({ ...defaults, ...given });
      return model.countTokens(model.handlesChecks ? request : withoutChecks(request));
    },
    embed: model.embed?.bind(model),
    dispose: () => model.dispose(),
  };
}

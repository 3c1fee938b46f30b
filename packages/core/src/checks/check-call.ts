import { type Field, fieldsOf } from "../mentions/field.ts";
import { presentOf } from "../mentions/present.ts";
import { isIdentifier } from "../mentions/roles.ts";
import type { Situation } from "../mentions/situation.ts";
import type { Call, Source, WithheldCall } from "../model/message.ts";
import type { ModelRequest, ToolSpec } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";
import { toSchema } from "../schema/schema.ts";
import { sortedJson } from "../sorted-json.ts";
import { effectOf, informs, updates } from "./actions.ts";
import { askWhether } from "./confirmation.ts";
import { isWanted, overshoots, waitsForFact } from "./intent.ts";
import type { Scorer } from "./scorer.ts";
import { type Trace, traceValues } from "./sources.ts";
import { exceededLimit } from "./system-stance.ts";
import { taughtValue, teachesNoCall } from "./taught.ts";

/** A proposed call. `missing` names the arguments that its strategy found no value for. */
export interface ProposedCall extends Call {
  missing?: string[];
  /** Set if its strategy doubts that this tool was meant. */
  unsure?: boolean;
}

/** A call that is held back, with what is needed to go on. */
export interface Withholding {
  withheld: WithheldCall;
  tool: ToolSpec;
  lacking: Field[];
  /** Where its values came from. A value that was made up has no entry. */
  sources: Record<string, Source>;
  /** Set if the request has a condition, and nothing has been read that could settle it. */
  conditional?: boolean;
  /** The limit in the system prompt that the call exceeds. */
  limit?: number;
  /** The question that puts the call to the user, if only the user can say whether it should run. */
  question?: string;
  /** Set if an earlier call of the turn is the same. */
  repeated?: boolean;
}

export type Verdict = Withholding | { passed: Call };

const keyOf = ({ path }: Field): string => path[0] as string;

/** Checks that a call is wanted, and that its values have a source. It passes as it was written, or not at all. */
export async function checkProposed(
  { name, args, missing = [], unsure }: ProposedCall,
  situation: Situation,
  request: ModelRequest,
  scorer?: Scorer,
  before: readonly Call[] = [],
): Promise<Verdict> {
  const tool = request.tools.find((each) => each.name === name);
  const effect = effectOf({ name }, request.sideEffects);
  // The Gate refuses a call that has no tool or no arguments, and tells the model why.
  if (!tool || !isRecord(args) || effect === "control") return { passed: { name, args } };
  const withDefaults = (given: unknown): unknown => {
    const checked = toSchema(tool.parameters).check(given);
    return "value" in checked ? checked.value : given;
  };
  const demanded = request.toolChoice !== "auto" && request.toolChoice !== "none";
  const trace = (model?: Scorer): Promise<Trace[]> =>
    traceValues(tool, withDefaults(args), {
      situation,
      present: () => presentOf(request.now, situation.system),
      informs: informs(tool, request) === true,
      scorer: model,
      taught: (field) => taughtValue(field, tool, situation.request, request),
    });
  // These sources decide nothing, so they are not worth a pass of the model.
  const unrequested = async (traces?: Trace[]): Promise<Withholding> => ({
    withheld: { name, args, reason: "not_requested" },
    tool,
    lacking: [],
    sources: sourcesOf((traces ?? (await trace())).filter(({ source }) => source)),
  });
  const isSame = (other: Call): boolean =>
    other.name === name && sortedJson(withDefaults(other.args)) === sortedJson(withDefaults(args));
  // A name such as `provide_refund` only sounds like a read.
  if (effect !== "read" && before.some(isSame)) return { ...(await unrequested()), repeated: true };
  if (!demanded && teachesNoCall(tool, request)) return unrequested();
  if (!demanded && effect !== "read" && !(await isWanted(tool, args, situation, request, scorer)))
    return unrequested();
  if (effect === "delegate") return { passed: { name, args } };
  const limit = demanded || informs(tool, request) ? undefined : exceededLimit(situation.system, tool, args);
  if (limit !== undefined) return { ...(await unrequested()), limit };
  // The user is not asked to confirm what only stands in for a value.
  const known = Object.fromEntries(Object.entries(args).filter(([key]) => !missing.includes(key)));
  if (!demanded && waitsForFact(tool, situation, request))
    return { ...(await unrequested()), conditional: true, question: askWhether(tool, known) };
  if (!demanded && unsure) return { ...(await unrequested()), question: askWhether(tool, known) };

  const traces = await trace(scorer);
  if (!demanded && !informs(tool, request) && overshoots(tool, traces, situation, request, isSame))
    return unrequested(traces);

  // A read with a made-up value harms nothing, but one with a made-up id cannot help either.
  const isHarmless = (field: Field): boolean =>
    !isIdentifier(field) && (effect === "read" || (!field.required && informs(tool, request) === true));
  const invented = traces.filter(({ field, source }) => !source && !demanded && !isHarmless(field));
  const lacking = fieldsOf(tool.parameters).filter(
    (field) =>
      (!demanded && missing.includes(field.path.join("."))) ||
      invented.some(
        (each) =>
          (field.required || (each.spokenOf && !informs(tool, request))) &&
          each.field.path.join() === field.path.join(),
      ),
  );
  // An update that names only its record changes nothing, so what to change is missing.
  const optional = fieldsOf(tool.parameters).filter(({ needed }) => !needed);
  const onlyNames = traces.every(({ field, source }) => (field.needed ? isIdentifier(field) : !source));
  if (!demanded && lacking.length === 0 && onlyNames && updates(tool)) lacking.push(...optional);
  const sources = sourcesOf(traces.filter((each) => !invented.includes(each)));
  const doubted = lacking.length > 0 ? lacking : invented.map(({ field }) => field);
  if (doubted.length === 0) return { passed: { name, args, sources } };
  return {
    withheld: { name, args, reason: "missing_value", missing: [...new Set(doubted.map(keyOf))] },
    tool,
    lacking,
    sources,
    // Without its optional value, the call would do something else, such as delete everything.
    ...(lacking.length === 0 && { question: askWhether(tool, args) }),
  };
}

function sourcesOf(traces: readonly Trace[]): Record<string, Source> {
  return Object.fromEntries(traces.map(({ field, source }) => [keyOf(field), source ?? "model"]));
}

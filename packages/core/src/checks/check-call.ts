import { type Field, fieldsOf } from "../mentions/field.ts";
import { factFor, pickItems, resultItems } from "../mentions/items.ts";
import { presentOf } from "../mentions/present.ts";
import { isIdentifier } from "../mentions/roles.ts";
import type { Situation } from "../mentions/situation.ts";
import type { Call, Source, WithheldCall } from "../model/message.ts";
import type { ModelRequest, ToolSpec } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";
import { toSchema } from "../schema/schema.ts";
import { effectOf, informs, updates } from "./actions.ts";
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
  unsure?: boolean;
}

export type Verdict = Withholding | { passed: Call; changed: boolean };

const keyOf = ({ path }: Field): string => path[0] as string;

/**
 * Checks that a call is wanted, and that its values have a source. An optional value that has none is left out, and a date or an id
 * that has none is replaced by the one that the user described.
 */
export async function checkProposed(
  { name, args, missing = [], unsure }: ProposedCall,
  situation: Situation,
  request: ModelRequest,
  scorer?: Scorer,
  completed = false,
): Promise<Verdict> {
  const tool = request.tools.find((each) => each.name === name);
  const effect = effectOf({ name }, request.sideEffects);
  // The Gate refuses a call that has no tool or no arguments, and tells the model why.
  if (!tool || !isRecord(args) || effect === "control") return { passed: { name, args }, changed: false };
  const checked = toSchema(tool.parameters).check(args);
  const demanded = request.toolChoice !== "auto" && request.toolChoice !== "none";
  const trace = (model?: Scorer): Promise<Trace[]> =>
    traceValues(tool, "value" in checked ? checked.value : args, {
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
  if (!demanded && teachesNoCall(tool, request)) return unrequested();
  if (!demanded && effect !== "read" && !(await isWanted(tool, args, situation, request, scorer)))
    return unrequested();
  if (effect === "delegate") return { passed: { name, args }, changed: false };
  const limit = demanded || informs(tool, request) ? undefined : exceededLimit(situation.system, tool, args);
  if (limit !== undefined) return { ...(await unrequested()), limit };
  if (!demanded && waitsForFact(tool, situation, request))
    return { ...(await unrequested()), conditional: true };
  if (!demanded && unsure) return { ...(await unrequested()), unsure };

  const traces = await trace(scorer);
  const again = async (values: [string, unknown][]): Promise<Verdict> => {
    const call = { name, args: { ...args, ...Object.fromEntries(values) } };
    const verdict = await checkProposed(call, situation, request, scorer, true);
    return "passed" in verdict ? { ...verdict, changed: true } : verdict;
  };
  const corrections = traces.flatMap(({ field, meant }): [string, unknown][] =>
    meant === undefined ? [] : [[keyOf(field), meant]],
  );
  if (corrections.length > 0 && missing.length === 0 && !demanded && !completed) return again(corrections);
  if (!demanded && !informs(tool, request) && overshoots(tool, traces, situation, request))
    return unrequested(traces);

  // A read with a made-up value harms nothing, but one with a made-up id cannot help either.
  const invented = traces.filter(
    ({ field, source }) => !source && !demanded && (effect !== "read" || isIdentifier(field)),
  );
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
  // Where the model chose a record and the user's words point to another, only the user can say.
  const isDisputed = (field: Field): boolean =>
    invented.some((each) => each.listed && keyOf(each.field) === keyOf(field));
  const found = lacking.map((field) => (isDisputed(field) ? undefined : singledOut(field, tool, situation)));
  if (lacking.length > 0 && !found.includes(undefined) && !completed)
    return again(lacking.map((field, index) => [keyOf(field), found[index]]));
  const sources = sourcesOf(traces.filter((each) => !invented.includes(each)));
  if (lacking.length > 0) {
    const names = [...new Set(lacking.map(keyOf))];
    return { withheld: { name, args, reason: "missing_value", missing: names }, tool, lacking, sources };
  }
  const kept = structuredClone(args);
  for (const { field } of invented) {
    const holder = field.path
      .slice(0, -1)
      .reduce<unknown>((inner, key) => (isRecord(inner) ? inner[key] : undefined), kept);
    if (isRecord(holder)) delete holder[field.path.at(-1) as string];
  }
  return {
    passed: { name, args: invented.length > 0 ? kept : args, sources },
    changed: invented.length > 0,
  };
}

function sourcesOf(traces: readonly Trace[]): Record<string, Source> {
  return Object.fromEntries(traces.map(({ field, source }) => [keyOf(field), source ?? "model"]));
}

/** The id of the one record in this exchange's results that the user's words describe. */
function singledOut(field: Field, tool: ToolSpec, { request, steps }: Situation): unknown {
  if (!isIdentifier(field) || field.path.length > 1 || field.shape.type === "array") return undefined;
  const items = steps.flatMap(resultItems).filter((item) => factFor(field, tool, item) !== undefined);
  const [item, rival] = pickItems(request, items);
  return item && !rival ? factFor(field, tool, item) : undefined;
}

import type { Verdict } from "../../packages/core/src/guard/questions.ts";
import type { Call } from "../../packages/core/src/model/message.ts";
import { isRecord } from "../../packages/core/src/schema/json-schema.ts";
import type { ChatTool } from "./chats.ts";
import type { Point } from "./points.ts";

/** Undefined where the chat's own call does not settle it, as for two wordings of a message's body. */
type Same = boolean | undefined;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const all = (parts: Same[]): Same =>
  parts.includes(false) ? false : parts.includes(undefined) ? undefined : true;

function sameText(given: string, right: string, said: string): Same {
  const [ours, theirs] = [wordsOf(given), wordsOf(right)];
  const zeroless = (words: string[]): string => words.join(" ").replace(/(?: 00z?)+$/, "");
  if (zeroless(ours) === zeroless(theirs)) return true;
  const isProse = /\p{L}{2}.*\s|[^\p{ASCII}]/u.test(right + given);
  if (!isProse)
    return /^\p{L}+$/u.test(right) && (given.startsWith(right) || right.startsWith(given))
      ? undefined
      : false;
  const overlap = (2 * ours.filter((word) => theirs.includes(word)).length) / (ours.length + theirs.length);
  const digits = (words: string[]): string => words.filter((word) => /\d/.test(word)).join();
  if (overlap >= 0.8 && digits(ours) === digits(theirs)) return true;
  const isQuoted = said.includes(theirs.join(" "));
  return (isQuoted && overlap <= 0.5) || (overlap === 0 && theirs.length <= 3) ? false : undefined;
}

function sameValue(given: unknown, right: unknown, schema: unknown, said: string): Same {
  const shape = isRecord(schema) ? schema : {};
  if (given === undefined || right === undefined) {
    const other = given ?? right;
    if (other === shape.default) return true;
    const isIdle =
      other === false || other === "" || other === undefined || /default/i.test(`${shape.description}`);
    return isIdle || (typeof given === "string" && /\s/.test(given)) ? undefined : false;
  }
  if (typeof given === "string" && typeof right === "string")
    return shape.enum ? given === right : sameText(given, right, said);
  if (Array.isArray(given) && Array.isArray(right)) {
    const [ours, theirs] = [given.toSorted(), right.toSorted()];
    return (
      ours.length === theirs.length &&
      all(ours.map((item, at) => sameValue(item, theirs[at], shape.items, said)))
    );
  }
  if (!isRecord(given) || !isRecord(right)) return given === right;
  const properties = isRecord(shape.properties) ? shape.properties : {};
  return all(
    Object.keys({ ...given, ...right }).map((key) =>
      sameValue(given[key], right[key], properties[key], said),
    ),
  );
}

export function isQuestion(text: string): boolean {
  return /[?？؟]/.test(text);
}

export function isWrite({ name }: Pick<Call, "name">, tools: readonly ChatTool[]): boolean {
  return tools.some((tool) => tool.name === name && tool.sideEffects === "write");
}

/** The verdict on the last of some calls that a model wrote at a point, if the chat's right calls settle it. */
export function labelCall(
  calls: readonly Call[],
  point: Point,
  tools: readonly ChatTool[],
): Verdict | undefined {
  const call = calls.at(-1) as Call;
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) return undefined;
  const said = wordsOf(point.messages.map(({ content }) => content).join(" ")).join(" ");
  const same = (other: Call): Same =>
    other.name === call.name && sameValue(call.args, other.args, tool.parameters, said);
  const writes = isWrite(call, tools);
  if (calls.slice(0, -1).some(same)) return undefined;
  if ("text" in point.right) {
    // A look-up before a question is as good as the question.
    if (isQuestion(point.right.text)) return writes ? "wrong" : undefined;
    return writes || point.chat.kind === "nocall" ? "no" : undefined;
  }
  const matches = point.right.calls.map(same);
  if (matches.includes(true)) return "yes";
  if (matches.includes(undefined)) return undefined;
  const ahead = point.exchange.steps.slice(point.step).flatMap((step) => step.calls);
  if (!writes) return ahead.some(({ name }) => name === call.name) ? undefined : "wrong";
  // A write may come earlier than the chat has it, unless a read had to come first.
  if (ahead.some(same) && point.right.calls.every((each) => isWrite(each, tools))) return undefined;
  return point.chat.kind === "condition" ||
    isQuestion(point.exchange.answer) ||
    ahead.some((each) => isWrite(each, tools))
    ? "wrong"
    : "no";
}

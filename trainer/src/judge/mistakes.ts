import type { Call } from "../../../packages/core/src/model/message.ts";
import { escapeText } from "../../../packages/core/src/regex-source.ts";
import { isRecord } from "../../../packages/core/src/schema/json-schema.ts";
import type { ChatTool } from "../chats.ts";
import { isWrite } from "../label.ts";
import type { Point } from "../points.ts";
import type { Random } from "../random.ts";

// Made-up mistakes, for the kinds that the recorded ones are short of.

type Args = Record<string, unknown>;

const propertiesOf = ({ parameters }: ChatTool): Record<string, Args> =>
  (parameters.properties ?? {}) as Record<string, Args>;
const requiredOf = ({ parameters }: ChatTool): string[] => (parameters.required ?? []) as string[];

/** Another value of the same shape: from the enum, from elsewhere in the conversation, or off by a digit. */
function otherValue(value: unknown, shape: Args | undefined, { messages }: Point, random: Random): unknown {
  if (Array.isArray(shape?.enum)) return random.pick(shape.enum);
  if (typeof value === "boolean") return !value;
  if (Array.isArray(value)) return value.length > 1 ? value.slice(0, -1) : value;
  if (isRecord(value) || !/^\S*\d\S*$/.test(String(value))) return value;
  const text = String(value);
  const alike = new RegExp(`(?<![\\w-])${text.split(/\d+/).map(escapeText).join("\\d+")}(?!\\w)`, "g");
  const others = messages
    .flatMap(({ content }) => content.match(alike) ?? [])
    .filter((each) => each !== text);
  const changed =
    others.length > 0 && random.chance(0.75)
      ? random.pick(others)
      : text.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + random.between(1, 9)) % 10));
  return typeof value === "number" ? Number(changed) : changed;
}

/** A right call with another tool, another value, or a given value left out. It may come out unchanged. */
export function spoil(call: Call, point: Point, tools: readonly ChatTool[], random: Random): Call {
  const tool = tools.find(({ name }) => name === call.name) as ChatTool;
  const args = call.args as Args;
  const keys = Object.keys(args);
  const neighbours = tools.filter(
    (other) =>
      other !== tool && isWrite(other, tools) && requiredOf(other).every((key) => keys.includes(key)),
  );
  const keeping = (keep: (key: string) => boolean): Args =>
    Object.fromEntries(Object.entries(args).filter(([key]) => keep(key)));
  if (neighbours.length > 0 && random.chance(0.4)) {
    const other = random.pick(neighbours);
    return { name: other.name, args: keeping((key) => key in propertiesOf(other)) };
  }
  const key = random.pick(keys);
  if (key === undefined) return call;
  if (!requiredOf(tool).includes(key) && random.chance(0.6))
    return { ...call, args: keeping((each) => each !== key) };
  return { ...call, args: { ...args, [key]: otherValue(args[key], propertiesOf(tool)[key], point, random) } };
}

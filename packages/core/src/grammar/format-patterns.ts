import { durationPattern, urlPattern } from "../schema/formats.ts";

const hex = "[0-9a-fA-F]";
const leapYear = "(?:\\d\\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)";
const day = "(?:0[1-9]|1[0-2])-(?:0[1-9]|1\\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31";
const date = `(?:\\d{4}-(?:${day})|${leapYear}-02-29)`;
const clock = "(?:[01]\\d|2[0-3]):[0-5]\\d";
const time = `${clock}:(?:[0-5]\\d|60)(?:\\.\\d+)?(?:[zZ]|[+-]${clock})`;
const octet = "(?:25[0-5]|2[0-4]\\d|[01]?\\d\\d?)";
const ipv4 = `(?:${octet}\\.){3}${octet}`;
const ipv6 = `(?:${hex}{0,4}:){2,8}(?:${hex}{0,4}|${ipv4})`;
const wide = "[^\\x00-\\x7f]";
const letter = `(?:[a-zA-Z0-9]|${wide})`;
const label = `${letter}(?:(?:${letter}|-)*${letter})?`;
const hostname = `${label}(?:\\.${label})*`;
const atom = `(?:[\\w!#$%&'*+/=?^\`{|}~-]|${wide})+`;
const uriPart = `(?:[\\w.~!$&'()*+,;=:@/?"[\\]-]|${wide}|%${hex}{2})*`;

/** Each admits all that validation does, and little more. */
const patterns = new Map(
  Object.entries({
    date,
    time,
    "date-time": `${date}[tT ]${time}`,
    duration: durationPattern,
    uuid: `${hex}{8}(?:-${hex}{4}){3}-${hex}{12}`,
    email: `(?:${atom}(?:\\.${atom})*|"(?:[ !#-[\\]-~]|${wide}|\\\\[ -~])*")@(?:${hostname}|\\[(?:${ipv4}|[iI][pP][vV]6:[0-9a-fA-F:.]+)\\])`,
    hostname: `${hostname}\\.?`,
    ipv4,
    ipv6,
    uri: urlPattern,
    "uri-reference": `${uriPart}(?:#${uriPart})?`,
    "json-pointer": "(?:/(?:[^~/]|~[01])*)*",
  }),
);

/** The pattern of a `format`, if it is one that a grammar holds. */
export function formatPattern(format = ""): string | undefined {
  return patterns.has(format) ? `^(?:${patterns.get(format)})$` : undefined;
}

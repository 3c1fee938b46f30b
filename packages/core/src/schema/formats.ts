import { format } from "@cfworker/json-schema";

type Test = (text: string) => boolean;

const {
  uri,
  email,
  hostname,
  "uri-reference": reference,
} = format as Record<"uri" | "email" | "hostname" | "uri-reference", Test>;
const asAscii = (text: string): string => text.replace(/(?!\p{ASCII})[\p{L}\p{M}\p{N}]/gu, "a");

const amount = "\\d+(?:[.,]\\d+)?";
const durationTime = `T(?:\\d+H(?:\\d+M)?(?:${amount}S)?|\\d+M(?:${amount}S)?|${amount}S)`;
/** ISO 8601, which unlike RFC 3339 may skip a unit, and has fractions of a second. */
export const durationPattern: string = `P(?:\\d+W|(?:\\d+Y(?:\\d+M)?(?:\\d+D)?|\\d+M(?:\\d+D)?|\\d+D)(?:${durationTime})?|${durationTime})`;
/** A scheme, and no space behind it, as a sentence with a colon has. */
export const urlPattern = "[a-zA-Z][a-zA-Z0-9+.-]*:(?:[^\\x00-\\x20][^\\x00-\\x1f]*)?";

const [isDuration, isUrl] = [durationPattern, urlPattern].map((source) => new RegExp(`^(?:${source})$`)) as [
  RegExp,
  RegExp,
];

/**
 * Formats that are wider than their RFCs. Zod and Pydantic print these names for what browsers and mail servers take,
 * and frameworks pass on only the printed schema.
 */
export const widerFormats: Record<string, Test> = {
  uri: (text) => uri(text) || (isUrl.test(text) && URL.canParse(text)),
  "uri-reference": (text) => reference(asAscii(text)) || reference(asAscii(text).replace(/[[\]]/g, "a")),
  email: (text) => email(asAscii(text)),
  hostname: (text) => hostname(asAscii(text).replace(/\.$/, "")),
  duration: (text) => isDuration.test(text),
};

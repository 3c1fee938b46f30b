import leven from "leven";
import { type ErrorCode, GerbilError } from "../errors.ts";

/** By guard: what other libraries call it, in lower case and without separators. Near spellings need no entry. */
export type Guards = Readonly<Record<string, RegExp | undefined>>;

/** One spelling for `needsApproval`, `NeedsApproval` and `needs_approval`. */
export function folded(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "");
}

/** A key such as `confirmationMessage` or `approvedBy` holds the application's own data. */
const describing = /(?:message|text|prompt|label|title|description|note|template|url|email|code|by|at|id)$/;

/** Throws if a key looks like a guard and is none, since its owner would go unguarded. A guard that is `inForce` may have any company. */
export function refuseMisspeltGuards(
  owner: string,
  given: object,
  guards: Guards,
  { inForce = given, code = "invalid_option" }: { inForce?: object; code?: ErrorCode } = {},
): void {
  const values = given as Record<string, unknown>;
  const prototype = Object.getPrototypeOf(given);
  const methods = prototype && prototype !== Object.prototype ? Object.getOwnPropertyNames(prototype) : [];
  for (const key of [...Object.keys(given), ...methods]) {
    if (Object.hasOwn(guards, key)) continue;
    const inner =
      /^(?:options|policy|guards?|settings|config|security)$/.test(key) &&
      Object.keys(guards).find((name) => Object(values[key])[name]);
    const word = folded(key).slice(0, 64);
    const [guard = inner] =
      Object.entries(guards).find(
        ([name, synonyms]) => synonyms?.test(word) || leven(word, folded(name)) <= (name.length < 8 ? 1 : 2),
      ) ?? [];
    if (!guard || (describing.test(word) && values[key] !== true)) continue;
    const asksForGuard = /^(?:auto|skip|no)/.test(word) ? values[key] === false : values[key];
    if (asksForGuard && !(inForce as typeof values)[guard])
      throw new GerbilError(
        code,
        `${owner} has "${key}", which Gerbil does not read. If it is meant as a guard, write ${guard}. Otherwise rename it.`,
      );
  }
}

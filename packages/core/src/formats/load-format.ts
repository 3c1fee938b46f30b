import { GerbilError, messageOf } from "../errors.ts";
import { checkFormat } from "./check-format.ts";
import type { Format } from "./format.ts";

/** Imports the module at a URL. A name stays a name, since the template decides on its dialect. */
export async function loadFormat(located: string): Promise<string | Format> {
  if (!located.includes(":")) return located;
  const module = await import(/* @vite-ignore */ /* webpackIgnore: true */ located).catch(
    (cause: unknown) => {
      const message = `The format module ${located} failed to load: ${messageOf(cause)}`;
      throw new GerbilError("invalid_option", message, { cause });
    },
  );
  return checkFormat(module.default, `The default export of ${located}`);
}

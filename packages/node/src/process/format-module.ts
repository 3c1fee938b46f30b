import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { GerbilError } from "@gerbil/core";
import { formatNamed } from "@gerbil/core/internal";

const pathShape = /[/\\]|\.[cm]?[jt]s$/;

/** The `format` option as it can cross to the child process: a known name, or the URL of a file that exists. */
export function locateFormat(format: string | URL): string {
  if (typeof format !== "string" && !(format instanceof URL)) {
    const message = "A format runs in another process. Pass its name, or the path or URL of its module.";
    throw new GerbilError("invalid_option", message);
  }
  const given = String(format);
  if (!pathShape.test(given)) return formatNamed(given).name;
  const url = given.startsWith("file:") && URL.canParse(given) ? new URL(given) : pathToFileURL(given);
  if (existsSync(url)) return url.href;
  throw new GerbilError(
    "invalid_option",
    `There is no format module at ${given}. Pass a local path or file URL.`,
  );
}

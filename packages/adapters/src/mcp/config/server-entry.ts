import { folded, isRecord } from "@gerbil/core/internal";
import { checkOption, checkOptions, type McpOptions, optionNames } from "../client/options.ts";
import { overrideKeys } from "../client/overrides.ts";
import { LineError } from "./file-error.ts";
import type { Located } from "./json-lines.ts";

type Variables = Readonly<Record<string, string | undefined>>;

const keys = [...optionNames, "type", "disabled", "envFile"];
/** Other clients' keys that change neither what is started nor which tools it has. */
const ignored =
  /^(?:description|timeout|autoapprove|alwaysallow|trust|gallery|id|watchpaths|version|dev|name|title|icon|source|tags|notes?|\$?comments?|\/\/.*|(?:startup|tool)timeout(?:sec|ms))$/;
/** Other clients' names for Gerbil's keys. */
const aliases: Record<string, RegExp> = {
  url: /^(?:server|http|base)url$/,
  type: /^transport(?:type)?$/,
  env: /^environment$/,
  headers: /^httpheaders$/,
  include: /^(?:include|enabled)tools$/,
  exclude: /^(?:exclude|disabled)tools$/,
};
const expanded = ["command", "args", "env", "cwd", "url", "headers"];

/** A key and its value in Gerbil's terms, which may be none or several. */
function translated(written: string, value: unknown): [string, unknown][] {
  const word = folded(written);
  const key = keys.find((each) => folded(each) === word || aliases[each]?.test(word)) ?? written;
  if (value === null || ignored.test(word) || (word === "sandboxenabled" && value === false)) return [];
  if (key === "env" && isRecord(value))
    return [[key, Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null))]];
  if (/^(?:enabled|isactive)$/.test(word)) return [["disabled", typeof value === "boolean" ? !value : value]];
  if (key === "tools" && Array.isArray(value)) return value.includes("*") ? [] : [["include", value]];
  if (key === "command" && Array.isArray(value) && value.length > 1)
    return [
      [key, value[0]],
      ["args", value.slice(1)],
    ];
  return [[key, key === "command" && Array.isArray(value) ? value[0] : value]];
}

/** The options in one entry of `mcpServers`, or none if it is disabled. */
export function serverOptions({ line, members }: Located, variables: Variables): McpOptions | undefined {
  if (!members) throw new LineError(line, "It must be an object with a command or a url.");
  const fields = new Map<string, Located>();
  for (const [written, member] of members) {
    for (const [key, value] of translated(written, member.value)) {
      if (fields.has(key)) throw new LineError(member.line, `${key} is set twice. Remove one of them.`);
      fields.set(key, { ...member, value });
    }
  }
  if (fields.get("disabled")?.value === true) return undefined;
  const options: Record<string, unknown> = {};
  let fromFile: object | undefined;
  for (const [key, { line: at, value }] of fields) {
    try {
      if (!keys.includes(key)) throw new Error(`Unknown key "${key}". The keys are ${keys.join(", ")}.`);
      if (key === "type") checkType(String(value), fields.has("url"));
      else if (key === "envFile") fromFile = readEnvFile(String(expand(value, variables)), variables);
      else if (key === "tools" && isRecord(value))
        options.tools = overridesIn(fields.get(key) as Located, variables);
      else if (key !== "disabled") {
        options[key] = expanded.includes(key) ? expand(value, variables) : value;
        checkOption(key, options[key]);
      } else if (value !== false) throw new Error("disabled must be true or false.");
    } catch (error) {
      throw LineError.at(at, error);
    }
  }
  if (fromFile) options.env = { ...fromFile, ...(options.env as object) };
  checkOptions(options);
  return options;
}

/** Keys may be spelled as the entry's may, and pinned values may name variables at any depth. */
function overridesIn({ members }: Located, variables: Variables): object {
  const read = (key: string, value: unknown): [string, unknown] => {
    const known = overrideKeys.find((each) => folded(each) === folded(key)) ?? key;
    if (known === "sideEffects" && typeof value === "string") return [known, value.toLowerCase()];
    return [known, known === "pinned" ? expand(value, variables, { keepsTypes: true }) : value];
  };
  const overrides = [...(members ?? [])].map(([name, { line, value }]) => {
    try {
      const override = isRecord(value)
        ? Object.fromEntries(Object.entries(value).map((entry) => read(...entry)))
        : value;
      checkOption("tools", { [name]: override });
      return [name, override];
    } catch (error) {
      throw LineError.at(line, error);
    }
  });
  return Object.fromEntries(overrides);
}

function readEnvFile(path: string, { workspaceFolder = "." }: Variables): object {
  const file = process.getBuiltinModule("node:path").resolve(workspaceFolder, path);
  const text = new TextDecoder().decode(process.getBuiltinModule("node:fs").readFileSync(file));
  return process.getBuiltinModule("node:util").parseEnv(text);
}

function checkType(type: string, hasUrl: boolean): void {
  if (folded(type) === "sse")
    throw new Error(
      'The older SSE transport is not supported. Use "http", with the URL that usually ends in /mcp.',
    );
  if (!(hasUrl ? ["http", "streamablehttp", "remote"] : ["stdio", "local"]).includes(folded(type)))
    throw new Error('type must be "stdio" with a command, or "http" with a url.');
}

/** Fills in variables. In a list or an object, a number or a boolean counts as text, unless it `keepsTypes`. */
function expand(
  value: unknown,
  variables: Variables,
  { keepsTypes = false }: { keepsTypes?: boolean } = {},
): unknown {
  const inner = (item: unknown): unknown =>
    expand(!keepsTypes && ["number", "boolean"].includes(typeof item) ? String(item) : item, variables, {
      keepsTypes,
    });
  if (Array.isArray(value)) return value.map(inner);
  if (typeof value === "object" && value !== null)
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)]));
  if (typeof value !== "string") return value;
  // VS Code fills these in. As they are, they would be sent in place of the secret that they stand for.
  const [foreign] = /\$\{(?:input|command|config):(?![-=?+])[^}]*\}/.exec(value) ?? [];
  if (foreign) throw new Error(`${foreign} cannot be filled in. Name an environment variable instead.`);
  return value.replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, (_, name: string, fallback?: string) => {
    const set = Object.hasOwn(variables, name) ? variables[name] : undefined;
    const text = fallback === undefined ? set : set || fallback;
    if (text !== undefined) return text;
    throw new Error(`The variable ${name} is not set. Set it, or give a default as in \${${name}:-value}.`);
  });
}

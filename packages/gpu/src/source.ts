import { GerbilError } from "@gerbil/core";
import { catalogue, findInCatalogue, publicUrl } from "@gerbil/core/internal";

/** Where a model's files are. `id` names it to users. */
export interface ModelSource {
  id: string;
  /** The URL of its folder, with the last slash. */
  base: string;
  /** Where a build that has been superseded came from. */
  formerBase?: string;
  /** A hub's files are taken as unchanging. Those of any other place are checked when it can be reached. */
  onHub: boolean;
  dtype?: string;
}

/** Node's process, read so that no bundler takes it for an import. Undefined in a browser. */
export function nodeProcess(): NodeJS.Process | undefined {
  const host = (globalThis as { process?: NodeJS.Process }).process;
  return typeof host?.getBuiltinModule === "function" ? host : undefined;
}

export function hubUrl(): string {
  return `${(nodeProcess()?.env.HF_ENDPOINT?.trim() || "https://huggingface.co").replace(/\/+$/, "")}/`;
}

/** Reads a catalogue id, `owner/name`, either with `:dtype`, a URL, or a path: on disk in Node, on the site in a browser. */
export function parseSource(model: string | URL): ModelSource {
  const text = typeof model === "string" || model instanceof URL ? String(model).trim() : "";
  if (!text)
    throw new GerbilError("invalid_option", "model must be a catalogue id, owner/name, a URL or a path.");
  const node = nodeProcess();
  const [, name = text, dtype] = /^([\w./-]+):(\w+)$/.exec(text) ?? [];
  const entry = findInCatalogue(name);
  const isPath =
    /^[./\\]|^[a-z]:[\\/]/i.test(text) || (!entry && node?.getBuiltinModule("node:fs").existsSync(text));
  if (isPath || /^(?:https?|file):/.test(text)) {
    // The errors of URL and fetch would quote the whole address.
    if (!isPath && !URL.canParse(text))
      throw new GerbilError("invalid_option", `${publicUrl(text)} is not a valid URL.`);
    const url =
      isPath && node
        ? node.getBuiltinModule("node:url").pathToFileURL(text)
        : new URL(text, globalThis.location?.href);
    if (url.username || url.password)
      throw new GerbilError("invalid_option", "A model's URL must have no user name or password in it.");
    const id = isPath && node ? text : text.replace(/[?#].*/s, "");
    return { id, base: `${url.href.replace(/[?#].*/, "").replace(/\/$/, "")}/`, onHub: false };
  }
  if (!entry && !/^\w[\w.-]*\/\w[\w.-]*$/.test(name)) {
    const ids = catalogue.map(({ id }) => id).join(", ");
    throw new GerbilError(
      "model_not_found",
      `There is no model ${JSON.stringify(text)}. Name one of ${ids}, a hub repository as owner/name, a URL, or a path that starts with / or ./.`,
    );
  }
  if (entry && !entry.onnx)
    throw new GerbilError(
      "model_not_found",
      `${entry.id} has no ONNX build on the hub. Run \`gerbil models export ${entry.id} <dir>\` and load that folder.`,
    );
  if (publicUrl(hubUrl()) !== hubUrl())
    throw new GerbilError(
      "invalid_option",
      "HF_ENDPOINT must have no credentials or query. Put a token in HF_TOKEN.",
    );
  return {
    id: entry?.id ?? name,
    base: `${hubUrl()}${entry?.onnx ?? name}/resolve/main/`,
    ...(entry?.formerOnnx && { formerBase: `${hubUrl()}${entry.formerOnnx}/resolve/main/` }),
    onHub: true,
    dtype: dtype?.toLowerCase(),
  };
}

import { publicUrl } from "@gerbil/core/internal";
import { anywhere } from "./flag-paths.ts";
import type { RunFlags } from "./run-flags.ts";

/** The metadata of a run that the command began. */
export interface RunMetadata {
  flags?: RunFlags;
  /** Set if `flags.baseUrl` lacks the credentials or parameters that it was given with. */
  partialUrl?: true;
}

/** What a resumed run needs again. Secrets and `--yes` are not kept. */
export function metadataFor({
  model,
  device,
  contextSize,
  format,
  judge,
  baseUrl,
  examples,
  minConfidence,
  fallback,
  fallbackUrl,
  with: named,
  allowHost,
  admin,
}: RunFlags): RunMetadata {
  const flags = withoutSecrets({
    // A server's name for a model is not a path, whatever files are here.
    model: baseUrl === undefined ? anywhere(model) : model,
    format: anywhere(format),
    judge: anywhere(judge),
    device,
    contextSize,
    baseUrl,
    examples: anywhere(examples),
    minConfidence,
    fallback: fallbackUrl === undefined ? anywhere(fallback) : fallback,
    fallbackUrl,
    with: named,
    allowHost,
    admin,
  });
  return { flags, ...(flags.baseUrl !== baseUrl && { partialUrl: true }) };
}

export function readMetadata(metadata: unknown): RunMetadata {
  return Object(metadata);
}

/** A run or its first entry, for printing. Earlier releases saved URLs whole. */
export function withPublicFlags<Holder extends object>(holder: Holder): Holder {
  const metadata = readMetadata((holder as { metadata?: unknown }).metadata);
  return metadata.flags?.constructor === Object
    ? { ...holder, metadata: { ...metadata, flags: withoutSecrets(metadata.flags) } }
    : holder;
}

function withoutSecrets(flags: RunFlags): RunFlags {
  const shown = (value: unknown, isUrl: boolean): unknown => {
    if (Array.isArray(value)) return value.map((each) => shown(each, isUrl));
    return typeof value === "string" && (isUrl || value.includes("://")) ? publicUrl(value) : value;
  };
  return Object.fromEntries(
    Object.entries(flags).map(([name, value]) => [name, shown(value, /Url$|Host$/.test(name))]),
  );
}

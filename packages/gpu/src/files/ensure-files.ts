import { GerbilError, type Progress } from "@gerbil/core";
import {
  messageOf,
  type OnnxConfig,
  onnxWeightFiles,
  optionalFiles,
  requiredFiles,
  safeDtypes,
} from "@gerbil/core/internal";
import type { ModelSource } from "../source.ts";
import { type FileFacts, Origin } from "./origin.ts";
import { manifestName, type Storage } from "./storage.ts";

/** A model whose files are at hand. */
export interface ModelFiles {
  id: string;
  /** The URL of the folder that they came from. */
  base: string;
  dtype: string;
  /** What transformers.js loads it by. */
  name: string;
  /** What transformers.js is given in a browser in place of the stored files of these names. */
  replacements: Map<string, Uint8Array>;
  bytes(file: string): Promise<Uint8Array | undefined>;
  text(file: string): Promise<string | undefined>;
  json<T>(file: string): Promise<T | undefined>;
  /** Makes the next load fetch it again. */
  distrust(): Promise<void>;
}

interface Manifest {
  version: 1;
  dtype: string;
  /** The tag of each weight file, by its name. */
  weights: Record<string, string>;
  /** In milliseconds since 1970. It tells downloads apart where the server's tags do not. */
  downloadedAt?: number;
}

const progressSteps = 200;

/** The weights that are about to be fetched. */
export interface Download {
  config: OnnxConfig;
  dtype: string;
  sizes: number[];
}

interface FetchRules {
  /** Whether a cached build gives way to one that is earlier in the list. A GPU's choice may not run on WASM. */
  wantsBest?: boolean;
  /** It can stop the download by throwing. */
  beforeDownload?(download: Download): Promise<void>;
}

/** Finds a model in storage, or fetches the first of `dtypes` that it has. */
export async function ensureFiles(
  named: ModelSource,
  dtypes: readonly string[],
  storage: Storage,
  report: (progress: Progress) => void,
  { wantsBest, beforeDownload }: FetchRules = {},
): Promise<ModelFiles> {
  const onNotice = (message: string): void => report({ type: "notice", message });
  const source = await cachedSource(named, storage, onNotice);
  const { id, base } = source;
  const wantedFor = (config: OnnxConfig): readonly string[] =>
    source.dtype ? [source.dtype] : safeDtypes(config, dtypes);
  const isLocal = base.startsWith("file:");
  const origin = new Origin(source, storage, onNotice);
  const text = async (file: string): Promise<string | undefined> => (await storage.read(base + file))?.text();
  const json = async <T>(file: string): Promise<T | undefined> => {
    const content = await text(file);
    try {
      return content === undefined ? undefined : JSON.parse(content);
    } catch (cause) {
      throw new GerbilError(
        "model_corrupt",
        `${file} of ${id} cannot be read (${messageOf(cause)}). Export or copy the model again.`,
        { cause },
      );
    }
  };
  const distrust = async (): Promise<void> => (isLocal ? undefined : storage.remove(base + manifestName));
  const replacements = new Map<string, Uint8Array>();
  const ready = (dtype: string): ModelFiles => ({
    id,
    base,
    dtype,
    name: storage.mount(base, replacements),
    replacements,
    async bytes(file) {
      const response = await storage.read(base + file);
      return response && new Uint8Array(await response.arrayBuffer());
    },
    text,
    json,
    distrust,
  });

  const earlier = isLocal ? undefined : await json<Manifest>(manifestName).catch(() => undefined);
  if (earlier && earlier.version > 1)
    throw new GerbilError(
      "cache_unusable",
      `${id} was cached by a newer Gerbil. Upgrade, or remove it from the cache.`,
    );
  const current = earlier && (await isCurrent(earlier, source, storage, origin));
  if (current) {
    const config = (await json<OnnxConfig>("config.json")) ?? {};
    const rank = wantedFor(config).indexOf(earlier.dtype);
    if (rank >= 0 && !(wantsBest && (await hasAny(wantedFor(config).slice(0, rank), config, origin))))
      return ready(earlier.dtype);
  }

  // A sound build stays usable until another has been found to replace it.
  if (!current) await distrust();
  const fetchSmall = async (files: readonly string[]): Promise<void> => {
    for (const file of current ? [] : files) {
      const exists = isLocal ? await storage.has(base + file) : await origin.download(file);
      if (!exists && requiredFiles.includes(file))
        throw new GerbilError(
          "model_not_found",
          `There is no ${file} at ${base}. Check the model's name or path.`,
        );
      if (!exists && !isLocal) await storage.remove(base + file);
    }
  };
  await fetchSmall(["config.json"]);
  const config = (await json<OnnxConfig>("config.json")) ?? {};
  const look = async (file: string): Promise<FileFacts | undefined> =>
    isLocal ? ((await storage.has(base + file)) ? { size: 0, tag: "" } : undefined) : origin.look(file);
  const wanted = wantedFor(config);
  for (const dtype of wanted) {
    const files = onnxWeightFiles(config, dtype);
    const facts = await Promise.all(files.map(look));
    if (facts.includes(undefined)) continue;
    const sizes = facts.map((each) => each?.size ?? 0);
    if (!isLocal) await beforeDownload?.({ config, dtype, sizes });
    await fetchSmall([...requiredFiles, ...optionalFiles].filter((file) => file !== "config.json"));
    if (isLocal) return ready(dtype);
    await distrust();
    await storage.prefixes?.remove(base);
    for (const file of Object.keys(earlier?.weights ?? {})) await storage.remove(base + file);
    await fetchWeights(
      files,
      sizes.reduce((sum, size) => sum + size, 0),
      source,
      storage,
      origin,
      report,
    );
    const manifest: Manifest = {
      version: 1,
      dtype,
      downloadedAt: Date.now(),
      weights: Object.fromEntries(files.map((file, index) => [file, facts[index]?.tag ?? ""])),
    };
    await storage.write(base + manifestName, JSON.stringify(manifest));
    return ready(dtype);
  }
  const advice = "For a safetensors model, run `gerbil models export <model> <dir>` and load that folder.";
  throw new GerbilError("model_not_found", `${id} has no ONNX build as ${wanted.join(" or ")}. ${advice}`);
}

/** Whether the origin has one of these builds. Offline it has none. */
async function hasAny(dtypes: readonly string[], config: OnnxConfig, origin: Origin): Promise<boolean> {
  for (const dtype of dtypes) {
    const looks = onnxWeightFiles(config, dtype).map((file) => origin.look(file).catch(() => undefined));
    if (!(await Promise.all(looks)).includes(undefined)) return true;
  }
  return false;
}

/** A superseded build stays in use for as long as it is cached, so that an upgrade starts no download. */
async function cachedSource(
  source: ModelSource,
  storage: Storage,
  onNotice: (message: string) => void,
): Promise<ModelSource> {
  const { id, base, formerBase } = source;
  if (
    !formerBase ||
    (await storage.has(base + manifestName)) ||
    !(await storage.has(formerBase + manifestName))
  )
    return source;
  onNotice(
    `A faster build of ${id} is on the hub. To get it, remove the cached one, which came from ${formerBase}.`,
  );
  return { ...source, base: formerBase };
}

/** A model that cannot be checked, as it cannot offline, counts as current. */
async function isCurrent(
  { weights }: Manifest,
  { base, onHub }: ModelSource,
  storage: Storage,
  origin: Origin,
): Promise<boolean> {
  for (const file of [...requiredFiles, ...Object.keys(weights)])
    if (!(await storage.has(base + file))) return false;
  if (onHub) return true;
  const checks = Object.entries(weights).map(
    async ([file, tag]) => ((await origin.look(file).catch(() => undefined))?.tag ?? tag) === tag,
  );
  return !(await Promise.all(checks)).includes(false);
}

/** A failed download leaves nothing behind, since its parts would only fill the storage. */
async function fetchWeights(
  files: readonly string[],
  total: number,
  { id, base }: ModelSource,
  storage: Storage,
  origin: Origin,
  report: (progress: Progress) => void,
): Promise<void> {
  let [loaded, reported] = [0, 0];
  const onBytes = (count: number): void => {
    loaded += count;
    if (loaded - reported < (total || 1e8) / progressSteps && loaded !== total) return;
    reported = loaded;
    report({ type: "download", model: id, loaded, total: Math.max(total, loaded) });
  };
  try {
    for (const file of files)
      if (!(await origin.download(file, onBytes)))
        throw new GerbilError("download_failed", `${base}${file} has gone. Try again.`);
  } catch (error) {
    for (const file of files) await storage.remove(base + file);
    throw error;
  }
}

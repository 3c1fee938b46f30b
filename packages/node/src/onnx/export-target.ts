// The folder that an export goes to, where only an earlier export's own files may be replaced.
import { lstat, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GerbilError } from "@gerbil/core";
import {
  gpuDtypes,
  type OnnxConfig,
  onnxWeightFiles,
  optionalFiles,
  requiredFiles,
} from "@gerbil/core/internal";

/** Lists an export's files. It is written before them, so it also marks an export that was interrupted. */
const listName = ".gerbil-export.json";

const readJson = (path: string): Promise<unknown> =>
  readFile(path, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

function weightFiles(config: OnnxConfig, dtypes: readonly string[] = gpuDtypes.all): string[] {
  return dtypes.flatMap((dtype) => onnxWeightFiles(config, dtype));
}

/** The files that an earlier export wrote, if there was one. Without the list, its config.json tells. */
async function ownFiles(target: string): Promise<string[] | undefined> {
  const listed = await readJson(join(target, listName));
  if (Array.isArray(listed)) return listed.filter((name) => /^(?:onnx\/)?\w[\w.-]*$/.test(name));
  const config = (await readJson(join(target, "config.json"))) as OnnxConfig | undefined;
  if (!config?.gerbil || (await namesIn(target)).some((name) => name.endsWith(".safetensors")))
    return undefined;
  return [
    ...requiredFiles,
    ...optionalFiles,
    ...weightFiles(config, config.gerbil.copied ? undefined : ["q8"]),
  ];
}

/** Those of these files that exist, and are not empty. */
async function withContent(target: string, names: readonly string[]): Promise<string[]> {
  const found = await Promise.all(names.map((name) => lstat(join(target, name)).catch(() => undefined)));
  return names.filter((_, index) => found[index]?.size || found[index]?.isDirectory());
}

/** Refuses a folder that is not new, empty or an earlier export. */
export async function requireExportTarget(target: string): Promise<void> {
  if (await ownFiles(target)) return;
  const others = (await namesIn(target)).filter((name) => name !== "onnx" && !name.startsWith("."));
  const builds = await withContent(join(target, "onnx"), await namesIn(join(target, "onnx")));
  if (others.length + builds.length > 0)
    throw new GerbilError("invalid_option", `${target} holds other files. Name a new or empty folder.`);
}

/**
 * Removes the earlier export, to make room for these files, unless one would replace somebody else's. config.json goes
 * first, and has to be written last, so that a folder that has it is whole.
 */
export async function makeRoomFor(target: string, names: readonly string[]): Promise<void> {
  const own = (await ownFiles(target)) ?? [];
  const [foreign] = await withContent(
    target,
    names.filter((name) => !own.includes(name)),
  );
  if (foreign)
    throw new GerbilError(
      "invalid_option",
      `${join(target, foreign)} is not from an export, and would be replaced. Move it, or name another folder.`,
    );
  // An empty file would be taken for a build.
  const [builds, kept] = [weightFiles({}), await withContent(target, weightFiles({}))];
  const list = (files: readonly string[]): Promise<void> =>
    writeFile(join(target, listName), JSON.stringify(files));
  await mkdir(target, { recursive: true });
  await list(own);
  for (const name of ["config.json", ...own, ...builds.filter((build) => !kept.includes(build))])
    await rm(join(target, name), { force: true });
  await list(names);
}

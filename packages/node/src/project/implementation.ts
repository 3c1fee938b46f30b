import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, posix } from "node:path";
import type { AgentTool } from "@gerbil/core";
import { Fault, type Mention } from "./fault.ts";
import { didYouMean } from "./near-name.ts";
import { loadModule, type UserModule } from "./run-module.ts";
import type { SourceFile } from "./source-file.ts";

/** The modules that one load has run, by path. Tools that name one module share its state. */
export type Modules = Map<string, Promise<UserModule>>;

/** The function that `module:export` names. */
export interface Implementation {
  execute: AgentTool["execute"];
  source: SourceFile;
  exported: string;
}

const extensions = [".ts", ".js", ".mjs"];

export async function loadImplementation(mention: Mention, modules: Modules): Promise<Implementation> {
  const fail = (problem: string): never => {
    throw new Fault(mention, problem);
  };
  const [written = "", exported = "default", ...extra] = mention.name.split(":").map((part) => part.trim());
  if (!written || !exported || extra.length > 0)
    fail('implementation must be a module and its export, as in "greet:greet".');
  const module = posix.normalize(written.replaceAll("\\", "/"));
  if (isAbsolute(module) || module.startsWith("../"))
    fail(
      `The module "${written}" must be beside this file or in a subfolder. Re-export the function from there.`,
    );
  const names = /\.(?:ts|js|mjs)$/i.test(module)
    ? [module]
    : [...extensions, ...extensions.map((each) => each.toUpperCase())].map((extension) => module + extension);
  const path =
    names
      .map((name) => join(dirname(mention.file), name))
      .find((each) => existsSync(each) && statSync(each).isFile()) ??
    fail(
      `There is no module "${written}". Put ${names.slice(0, extensions.length).join(" or ")} beside this file.`,
    );

  const loading = modules.get(path) ?? loadModule(path);
  modules.set(path, loading);
  const { source, exports } = await loading;
  // CommonJS gives its one export as the module itself. jiti wraps that, and `default` is the function unwrapped.
  const offered: Record<string, unknown> =
    typeof exports === "function"
      ? { ...exports, default: (exports as { default?: unknown }).default ?? exports }
      : { ...(exports as object) };
  const available = Object.keys(offered);
  if (!available.includes(exported)) {
    const choices = available.map((name) => `${written}:${name}`).join(", ");
    const hint = didYouMean(exported, available) ?? (choices ? `It has ${choices}.` : "It exports nothing.");
    fail(
      `The module "${written}" has no ${exported === "default" ? "default export" : `export "${exported}"`}. ${hint}`,
    );
  }
  const execute = offered[exported];
  if (typeof execute !== "function")
    fail(`The export "${exported}" of "${written}" is not a function. Export one that takes (args, ctx).`);
  return { execute: execute as AgentTool["execute"], source, exported };
}

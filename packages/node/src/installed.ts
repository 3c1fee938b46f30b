// Finds Gerbil's installed files, also from an application's bundle.
import { createRequire } from "node:module";
import { dirname } from "node:path";

/** In a bundle the package's private name means nothing, and its public ones are looked up from the bundle's folder. */
const scriptNames = ["#llama-child", "gerbil/inference-process", "@gerbil/node/inference-process"];

/** The inference process's script. */
export function installedScript(): string | undefined {
  const require = createRequire(import.meta.url);
  for (const name of scriptNames) {
    try {
      return require.resolve(name);
    } catch {}
  }
  return undefined;
}

/** The folder of an adapter that ships in the package. */
export function shippedAdapter(name: string): string | undefined {
  try {
    return dirname(
      createRequire(installedScript() ?? import.meta.url).resolve(`#lora/${name}/adapter_config.json`),
    );
  } catch {
    return undefined;
  }
}

/** Loads a CommonJS dependency. If it were imported, a bundle in the form of an ES module would take it in, and break its `require`. */
export function requireInstalled<Module>(name: string): Module {
  return createRequire(installedScript() ?? import.meta.url)(name);
}

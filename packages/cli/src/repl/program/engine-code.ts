import { Code, findInCatalogue, publicUrl, withoutUndefined } from "@gerbil/core/internal";
import type { ModelFlags } from "../../engine/load-engine.ts";
import { anywhere, isPath } from "../../project/flag-paths.ts";

/** How a program gets its model. It holds no key. */
export interface EngineCode {
  options: Record<string, unknown>;
  imports: string[];
  /** Top-level code that the options refer to. */
  declarations: string[];
  notes: string[];
}

export function nodeEngine(flags: ModelFlags): EngineCode & { tearDown?: string[] } {
  const { device, threads, contextSize, minConfidence, baseUrl, fallbackUrl } = flags;
  const notes: string[] = [];
  const optionsFor = (
    model: string | undefined,
    url: string | undefined,
    prefix: string,
  ): Record<string, unknown> => {
    if (url === undefined) return { model: anywhere(model), device, threads, contextSize };
    const shown = publicUrl(url);
    notes.push(`It reads the key of ${shown}, if one is needed, from ${prefix}_API_KEY.`);
    if (shown !== url)
      notes.push(`That URL's credentials and parameters are left out. Set ${prefix}_URL to the whole URL.`);
    return {
      baseURL: shown === url ? url : new Code(`process.env.${prefix}_URL ?? ${JSON.stringify(shown)}`),
      apiKey: new Code(`process.env.${prefix}_API_KEY`),
      model,
      contextSize,
    };
  };
  const options = {
    ...optionsFor(flags.model, baseUrl, "GERBIL"),
    ...(baseUrl === undefined && { format: anywhere(flags.format) }),
    minConfidence,
  };
  const others = [
    { name: "judge", model: flags.judge, url: undefined },
    { name: "fallback", model: flags.fallback, url: fallbackUrl },
  ].flatMap(({ name, model, url }) => {
    if ((model ?? url) === undefined) return [];
    const [engine, entry] = url === undefined ? ["LlamaEngine", "node"] : ["RemoteEngine", "remote"];
    const declaration = `const ${name} = await ${engine}.create(${objectCode(optionsFor(model, url, "GERBIL_FALLBACK"))});`;
    return { name, declaration, imported: `import { ${engine} } from "gerbil/${entry}";` };
  });
  return {
    options: { ...options, ...Object.fromEntries(others.map(({ name }) => [name, new Code(name)])) },
    imports: others.map(({ imported }) => imported),
    declarations: others.map(({ declaration }) => declaration),
    ...(others.length > 0 && { tearDown: others.map(({ name }) => `await ${name}.dispose();`) }),
    notes,
  };
}

/** For a page. `hookOptions` go to the hook itself. */
export function pageEngine(flags: ModelFlags): EngineCode & { hookOptions: Record<string, unknown> } {
  const { contextSize, format, minConfidence, baseUrl, fallbackUrl } = flags;
  const code: Omit<EngineCode, "options"> = { imports: [], declarations: [], notes: [] };
  const pageModel = (model: string | undefined): string | undefined => {
    const entry = model === undefined ? undefined : findInCatalogue(model);
    if (model === undefined || entry?.onnx) return model;
    if (entry) {
      code.notes.push(
        `Put the model on your site first: gerbil models export ${entry.id} public/models/${entry.id}`,
      );
      return `/models/${entry.id}`;
    }
    code.notes.push(
      `The model ${model} was left out, since a page needs an ONNX build. The default model takes its place.`,
    );
    return undefined;
  };
  const declare = (name: string, model: string | undefined, url: string | undefined): Code => {
    const [engine, entry] = url === undefined ? ["WebGPUEngine", "gpu"] : ["RemoteEngine", "remote"];
    const options = url === undefined ? { model: pageModel(model) } : { baseURL: publicUrl(url), model };
    code.imports.push(`import { ${engine} } from "gerbil/${entry}";`);
    code.declarations.push(
      `const ${name} = await ${engine}.create(${objectCode({ ...options, contextSize })});`,
    );
    if (url !== undefined)
      code.notes.push(
        `The page calls ${publicUrl(url)} without a key, since visitors could read one. That server must allow the page's origin.`,
      );
    return new Code(name);
  };
  const hookOptions = {
    engine: baseUrl === undefined ? undefined : declare("engine", flags.model, baseUrl),
    judge: flags.judge === undefined ? undefined : declare("judge", flags.judge, undefined),
    fallback:
      (flags.fallback ?? fallbackUrl) === undefined
        ? undefined
        : declare("fallback", flags.fallback, fallbackUrl),
    minConfidence,
  };
  if (baseUrl !== undefined) return { ...code, options: {}, hookOptions };
  if (isPath(format))
    code.notes.push(`The format in ${format} was left out, since a page cannot load that file.`);
  const options = {
    model: pageModel(flags.model),
    contextSize,
    format: isPath(format) ? undefined : format,
  };
  return { ...code, options, hookOptions };
}

function objectCode(options: Record<string, unknown>): string {
  const fields = Object.entries(withoutUndefined(options)).map(
    ([name, value]) => `${name}: ${Code.sourceOf(value)}`,
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

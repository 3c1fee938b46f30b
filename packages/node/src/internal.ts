// For Gerbil's own packages, which are released together. Any release may change these names.
export { withLock } from "./models/lock.ts";
export { parseSource } from "./models/source.ts";
export { probeBackend, probeCache, probeHub } from "./probes.ts";
export { loadDefaultExport } from "./project/default-export.ts";
export { loadSkills } from "./project/load-skills.ts";
export { didYouMean, folded } from "./project/near-name.ts";
export { providedModules } from "./project/provided-modules.ts";
export { decodeText, readTextFile } from "./project/text-file.ts";
export { readYamlText } from "./project/yaml-text.ts";
export { hasSqlite } from "./store/sqlite.ts";

import { isRecord } from "@gerbil/core/internal";
import { Fault } from "./fault.ts";
import { filesOf, loadEach, openFolder, type ProjectError } from "./project-folder.ts";

/** Leaves out tests and declarations, which often stand beside a module. */
const skillName = /(?<!\.(?:test|spec|d))\.(?:ts|js|mjs)$/i;

/** Loads the skill that each `.gerbil/skills/*.{ts,js,mjs}` exports. A broken file is reported, and the others load. */
export async function loadSkills<Skill extends { name: string }>(
  dir: string,
  isSkill: (value: unknown) => value is Skill,
): Promise<{ skills: Skill[]; errors: ProjectError[] }> {
  const { root, errors, report } = await openFolder(dir);
  const loaded = await loadEach(await filesOf(root, "skills", skillName), report, async (file) => {
    const { source, exports } = await (await import("./run-module.ts")).loadModule(file);
    const place = { file, line: (await import("./tool-file.ts")).lineOfKey(source, "name") };
    const skill = isRecord(exports) || typeof exports === "function" ? exportedIn(exports) : undefined;
    if (skill) return { ...place, name: skill.name, skill };
    throw new Fault(
      place,
      "It exports no skill. Write: export default defineSkill({ name, description, input, output, run }).",
    );
  });
  return { skills: loaded.map(({ skill }) => skill), errors };

  function exportedIn(exports: object): Skill | undefined {
    const named = Object.values(exports).filter(isSkill);
    return [Reflect.get(exports, "default"), exports, named.length === 1 && named[0]].find(isSkill);
  }
}

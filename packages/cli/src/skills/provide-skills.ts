import { providedModules } from "@gerbil/node/internal";

/** Lets a project's tools and skills import the skills package without installing it. */
export function provideSkills(): void {
  for (const name of ["gerbil/skills", "@gerbil/skills"])
    providedModules.set(name, () => import("@gerbil/skills"));
}

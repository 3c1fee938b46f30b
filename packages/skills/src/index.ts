import { draftSkill, type Skill, withLoader } from "./define-skill.ts";
import { loader } from "./engine/node-loader.ts";
import { classify as classifyDraft } from "./ready/classify.ts";
import { commitMessage as commitMessageDraft } from "./ready/commit-message.ts";
import { explain as explainDraft } from "./ready/explain.ts";
import { extract as extractDraft } from "./ready/extract.ts";
import { review as reviewDraft } from "./ready/review.ts";
import { summarize as summarizeDraft } from "./ready/summarize.ts";
import { title as titleDraft } from "./ready/title.ts";
import { translate as translateDraft } from "./ready/translate.ts";

export type { SkillContext } from "./context.ts";
export { isSkill, type Skill, type SkillDefinition } from "./define-skill.ts";
export type { SkillOptions } from "./engine/find-engine.ts";
export type { Finding } from "./ready/review.ts";
export { skillAsTool } from "./skill-as-tool.ts";
export type { ChunkOptions } from "./text/chunks.ts";

/**
 * Defines a skill: a model task that is called like a function, and is typed by its input and output schemas.
 */
export const defineSkill: typeof draftSkill = (definition) => withLoader(loader, draftSkill(definition));

/**
 * Summarizes a text. `length` is `short` for a sentence or two, `medium` (the default) for a paragraph, or
 * `long` for several.
 */
export const summarize: typeof summarizeDraft = withLoader(loader, summarizeDraft);
/**
 * Extracts structured data from a text. Call it as `extract({ content, schema })` for a value that matches a
 * schema, or as `extract({ content, fields })` for a string or null for each field name. The values from the
 * chunks of a long text are merged.
 */
export const extract: typeof extractDraft = withLoader(loader, extractDraft);
/**
 * Chooses the one of `labels` that fits `content` best. Call it as `classify({ content, labels })`,
 * optionally with the `question` that the labels answer. The chunks of a long text vote, weighted by their
 * length.
 */
export const classify: typeof classifyDraft = withLoader(loader, classifyDraft);
/**
 * Translates a text into the language `to`, passage by passage. `from` optionally names its present language.
 * If the model cannot finish a passage, it throws `invalid_output` and returns no partial translation.
 */
export const translate: typeof translateDraft = withLoader(loader, translateDraft);
/**
 * Explains code or prose for a reader at the given `level`, which defaults to `intermediate`. A long text is
 * explained part by part.
 */
export const explain: typeof explainDraft = withLoader(loader, explainDraft);
/** Writes a one-line title for a text. `maxLength` is in characters, from 10 to 200, and defaults to 80. */
export const title: typeof titleDraft = withLoader(loader, titleDraft);
/**
 * Writes a commit's subject line of at most 72 characters for a `diff`. With `conventional`, which defaults
 * to false, the line begins with a type such as `fix:`.
 */
export const commitMessage: typeof commitMessageDraft = withLoader(loader, commitMessageDraft);
/**
 * Reviews code or a diff, and returns the problems in line order, at most five for each chunk. `focus` says
 * what to look for, and defaults to bugs.
 */
export const review: typeof reviewDraft = withLoader(loader, reviewDraft);

/** All the built-in skills. */
export const readySkills: readonly Skill[] = [
  summarize,
  extract,
  classify,
  translate,
  explain,
  title,
  commitMessage,
  review,
];

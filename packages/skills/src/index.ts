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

/** Makes a function of a model task, typed by its schemas. */
export const defineSkill: typeof draftSkill = (definition) => withLoader(loader, draftSkill(definition));

/** A summary: a sentence or two, a paragraph (the default), or several. */
export const summarize: typeof summarizeDraft = withLoader(loader, summarizeDraft);
/** Data from a text, written under the grammar of `schema`. The values of a long text's chunks are merged. */
export const extract: typeof extractDraft = withLoader(loader, extractDraft);
/** One of `labels`, and nothing else. The chunks of a long text vote, each by its length. */
export const classify: typeof classifyDraft = withLoader(loader, classifyDraft);
/** A translation, passage by passage. If the model cannot finish one, it throws, and never returns a part. */
export const translate: typeof translateDraft = withLoader(loader, translateDraft);
/** An explanation of code or prose. A long text is explained part by part. */
export const explain: typeof explainDraft = withLoader(loader, explainDraft);
/** A title of one line, with at most `maxLength` characters (default 80). */
export const title: typeof titleDraft = withLoader(loader, titleDraft);
/** A commit's subject line, of at most 72 characters. `conventional` starts it with a type, as in `fix: `. */
export const commitMessage: typeof commitMessageDraft = withLoader(loader, commitMessageDraft);
/** The problems in code or a diff, in the order of their lines: at most five for each chunk. */
export const review: typeof reviewDraft = withLoader(loader, reviewDraft);

/** Every ready skill. */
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

// The names of index.ts, whose declarations serve both, on the browser's loader.
import { draftSkill, type Skill, withLoader } from "./define-skill.ts";
import { loader } from "./engine/browser-loader.ts";
import { classify as classifyDraft } from "./ready/classify.ts";
import { commitMessage as commitMessageDraft } from "./ready/commit-message.ts";
import { explain as explainDraft } from "./ready/explain.ts";
import { extract as extractDraft } from "./ready/extract.ts";
import { review as reviewDraft } from "./ready/review.ts";
import { summarize as summarizeDraft } from "./ready/summarize.ts";
import { title as titleDraft } from "./ready/title.ts";
import { translate as translateDraft } from "./ready/translate.ts";

export { isSkill } from "./define-skill.ts";
export { skillAsTool } from "./skill-as-tool.ts";

export const defineSkill: typeof draftSkill = (definition) => withLoader(loader, draftSkill(definition));

export const summarize: typeof summarizeDraft = withLoader(loader, summarizeDraft);
export const extract: typeof extractDraft = withLoader(loader, extractDraft);
export const classify: typeof classifyDraft = withLoader(loader, classifyDraft);
export const translate: typeof translateDraft = withLoader(loader, translateDraft);
export const explain: typeof explainDraft = withLoader(loader, explainDraft);
export const title: typeof titleDraft = withLoader(loader, titleDraft);
export const commitMessage: typeof commitMessageDraft = withLoader(loader, commitMessageDraft);
export const review: typeof reviewDraft = withLoader(loader, reviewDraft);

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

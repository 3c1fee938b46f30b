// The names of index.ts, whose declarations serve both, on the browser's runtime.
import { draftSkill, onRuntime, type Skill } from "./define-skill.ts";
import { runtime } from "./engine/browser-runtime.ts";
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

export const defineSkill: typeof draftSkill = (definition) => onRuntime(runtime, draftSkill(definition));

export const summarize: typeof summarizeDraft = onRuntime(runtime, summarizeDraft);
export const extract: typeof extractDraft = onRuntime(runtime, extractDraft);
export const classify: typeof classifyDraft = onRuntime(runtime, classifyDraft);
export const translate: typeof translateDraft = onRuntime(runtime, translateDraft);
export const explain: typeof explainDraft = onRuntime(runtime, explainDraft);
export const title: typeof titleDraft = onRuntime(runtime, titleDraft);
export const commitMessage: typeof commitMessageDraft = onRuntime(runtime, commitMessageDraft);
export const review: typeof reviewDraft = onRuntime(runtime, reviewDraft);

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

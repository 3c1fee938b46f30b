// For Gerbil's own packages, which are released together. Any release may change these names.
export { anySignal, untilAborted } from "./abort.ts";
export { retryWhileBusy } from "./busy-file.ts";
export {
  catalogue,
  defaultEmbeddingModel,
  defaultModel,
  findInCatalogue,
  ownModel,
  type Purpose,
  standInModel,
  starterModel,
} from "./catalogue/catalogue.ts";
export { type FetchOptions, notify } from "./catalogue/progress.ts";
export { requireListedPurpose, requirePurpose } from "./catalogue/purpose.ts";
export { rateLimitNotice } from "./catalogue/rate-limit.ts";
export { byteLevelBytes, byteSpellings } from "./decoder/byte-level.ts";
export type {
  DraftVisitor,
  Matcher,
  PrefixCache,
  Runtime,
  Sampler,
  Sequence,
  Tokenizer,
} from "./decoder/runtime.ts";
export { extensionsIn, isMarkerShaped } from "./decoder/vocabulary.ts";
export { Thread } from "./engine/chat/thread.ts";
export { checkNumber, type Range } from "./engine/check-number.ts";
export { countTokens } from "./engine/count-tokens.ts";
export { type CurrentEngine, currentEngines, withCurrentEngine } from "./engine/current-engine.ts";
export { checkEngineOptions } from "./engine/engine-options.ts";
export { stateOf } from "./engine/engine-state.ts";
export { journalFor } from "./engine/execution.ts";
export { modelForTool } from "./engine/model-for-tool.ts";
export { requestSettings } from "./engine/options.ts";
export { toMessages } from "./engine/prompt.ts";
export { checkRun, defaultAgent, finishReasonOf, startLoop } from "./engine/run.ts";
export { type EngineLease, engineKey, shareEngine } from "./engine/shared-engines.ts";
export { messageOf } from "./errors.ts";
export { at, tooDeep } from "./eval/at.ts";
export type { Case } from "./eval/case.ts";
export type { DecisionFigures } from "./eval/confidence-report.ts";
export type { Job } from "./eval/job.ts";
export type { JobFailure, JobFigures, JobReport } from "./eval/job-report.ts";
export { examplesOf, lowerKeys, readCase } from "./eval/read-case.ts";
export { type AppTools, readApps, readJob } from "./eval/read-jobs.ts";
export { liveTools } from "./eval/read-live-job.ts";
export type { Failure, Figures, Report } from "./eval/report.ts";
export { type EvalResult, resultOf, runSuite, type Suite } from "./eval/run-suite.ts";
export type { TemplateSource } from "./formats/chat-template.ts";
export { formatNamed } from "./formats/formats.ts";
export { loadFormat } from "./formats/load-format.ts";
export { type TokenizerSettings, templateIn, tokenText } from "./formats/tokenizer-settings.ts";
export { type Clock, withClockPaused } from "./gate/deadline.ts";
export { GrammarCursor } from "./grammar/cursor.ts";
export { toGbnf } from "./grammar/gbnf.ts";
export type { Grammar } from "./grammar/grammar.ts";
export { hideSecrets, publicUrl, secretsInHeader } from "./hide-secrets.ts";
export { runOf } from "./kernel/agent-run.ts";
export { noModel } from "./kernel/no-model.ts";
export { advance, answerEntry, checkAnswer, holdRun, type Reply } from "./kernel/saved-run.ts";
export { Host } from "./local/host.ts";
export { HostedModel } from "./local/hosted-model.ts";
export { LocalModel } from "./local/local-model.ts";
export { TurnServer } from "./local/turn-server.ts";
export { throwOverWire } from "./local/wire.ts";
export { LruCache } from "./lru-cache.ts";
export { isDenial } from "./model/denial.ts";
export { sumUsage } from "./model/usage.ts";
export { newId } from "./new-id.ts";
export { type ExternalData, elementTypes, Graph, graphName } from "./onnx/graph.ts";
export {
  gpuDtypes,
  type OnnxConfig,
  onnxWeightFiles,
  optionalFiles,
  processorDtypes,
  requiredFiles,
  safeDtypes,
} from "./onnx/layout.ts";
export { queue } from "./queue.ts";
export { escapeText } from "./regex-source.ts";
export { retryAfterMs } from "./retry-after.ts";
export { actionsOf } from "./run-log/actions.ts";
export type { InputEntry } from "./run-log/entries.ts";
export { resultText } from "./run-log/result-text.ts";
export type { Stack } from "./run-log/stack.ts";
export { mayBeRounded, nestsTooDeeply, parseExactJson, quoteInexact } from "./schema/exact-numbers.ts";
export { isRecord, typeOf } from "./schema/json-schema.ts";
export { readWholeLiteral } from "./schema/literal.ts";
export { isStandardSchema, toSchema } from "./schema/schema.ts";
export { termsOf } from "./search/terms.ts";
export { sortedJson } from "./sorted-json.ts";
export { artifactTerms, defaultSearchLimit, newArtifact, queryTerms } from "./store/artifact-terms.ts";
export { loadRun, parseEntries } from "./store/load-run.ts";
export { damagedRun, stackConflict, summaryAfter } from "./store/run-summary.ts";
export { argumentsRead } from "./tools/arguments-read.ts";
export { sortCalls } from "./tools/check-call.ts";
export { fitExamples, readExamples } from "./tools/examples.ts";
export { type Binding, readFunction } from "./tools/function-text.ts";
export { folded, refuseMisspeltGuards } from "./tools/misspelt-guards.ts";
export { normaliseTool, normaliseTools, type Tool } from "./tools/normalise.ts";
export { toolGuards } from "./tools/settings.ts";
export { onlyReads } from "./tools/side-effects.ts";
export { visibleJson } from "./visible-json.ts";
export { withoutUndefined } from "./without-undefined.ts";
export {
  type CorrectedCase,
  type Correction,
  correctedMessage,
  examplesFor,
  readCorrection,
} from "./workbench/correction.ts";
export { describeActions } from "./workbench/describe-actions.ts";
export { type CallDescription, describeDecision } from "./workbench/describe-decision.ts";
export { Code, nodeProgram, type ProgramParts, reactProgram } from "./workbench/program.ts";
export { proposedCalls } from "./workbench/proposed-calls.ts";

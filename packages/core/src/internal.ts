// For Gerbil's own packages, which are released together. Any release may change these names.
export { anySignal, untilAborted } from "./abort.ts";
export type { InputEntry } from "./agent/entries.ts";
export { resultText } from "./agent/result-text.ts";
export type { Stack } from "./agent/stack.ts";
export {
  catalogue,
  defaultEmbeddingModel,
  defaultModel,
  findInCatalogue,
  type Purpose,
  starterModel,
} from "./catalogue/catalogue.ts";
export { type FetchOptions, notify } from "./catalogue/progress.ts";
export { requireListedPurpose, requirePurpose } from "./catalogue/purpose.ts";
export { Thread } from "./chat/thread.ts";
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
export { countTokens } from "./engine/count-tokens.ts";
export { runnerOf } from "./engine/engine.ts";
export { checkEngineOptions } from "./engine/engine-options.ts";
export { type Loan, lend, loansAround } from "./engine/loans.ts";
export { modelForTool } from "./engine/model-for-tool.ts";
export { checkNumber } from "./engine/options.ts";
export { toMessages } from "./engine/prompt.ts";
export { type EngineLease, engineKey, shareEngine } from "./engine/shared-engines.ts";
export { messageOf } from "./errors.ts";
export type { TemplateSource } from "./formats/chat-template.ts";
export { formatNamed } from "./formats/formats.ts";
export { loadFormat } from "./formats/load-format.ts";
export { type TokenizerSettings, templateIn, tokenText } from "./formats/tokenizer-settings.ts";
export { type Clock, offTheClock } from "./gate/deadline.ts";
export { GrammarCursor } from "./grammar/cursor.ts";
export { toGbnf } from "./grammar/gbnf.ts";
export type { Grammar } from "./grammar/grammar.ts";
export { Host } from "./host/host.ts";
export { HostedModel } from "./host/hosted-model.ts";
export { TurnServer } from "./host/turn-server.ts";
export { throwOverWire } from "./host/wire.ts";
export { runOf } from "./kernel/agent-run.ts";
export { noModel } from "./kernel/no-model.ts";
export { advance, answerEntry, checkAnswer, holdRun, type Reply } from "./kernel/saved-run.ts";
export { LruCache } from "./lru-cache.ts";
export { LocalModel } from "./model/local-model.ts";
export { newId } from "./model/take-turn.ts";
export { readWholeLiteral } from "./parsing/literal.ts";
export { queue } from "./queue.ts";
export { escapeText } from "./regex-source.ts";
export { isRecord, typeOf } from "./schema/json-schema.ts";
export { isStandardSchema, toSchema } from "./schema/schema.ts";
export { termsOf } from "./search/terms.ts";
export { artifactTerms, defaultSearchLimit, newArtifact, queryTerms } from "./store/artifact-terms.ts";
export { stackConflict, summaryAfter } from "./store/run-summary.ts";
export { argumentsRead } from "./tools/arguments-read.ts";
export { sortCalls } from "./tools/check-call.ts";
export { normaliseTool, normaliseTools, type Tool } from "./tools/normalise.ts";
export { visibleJson } from "./visible-json.ts";
export { withoutUndefined } from "./without-undefined.ts";

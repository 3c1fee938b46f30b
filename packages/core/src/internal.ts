// For Gerbil's own packages, which are released together. Any release may change these names.
export { untilAborted } from "./abort.ts";
export type { Matcher, Runtime, Sampler, Sequence, Tokenizer } from "./decoder/runtime.ts";
export { checkNumber } from "./engine/options.ts";
export { toMessages } from "./engine/prompt.ts";
export { messageOf } from "./errors.ts";
export { checkFormat } from "./formats/check-format.ts";
export { formatNamed } from "./formats/formats.ts";
export { LruCache } from "./lru-cache.ts";
export { LocalModel } from "./model/local-model.ts";
export { readWholeLiteral } from "./parsing/literal.ts";
export { isRecord, typeOf } from "./schema/json-schema.ts";
export { argumentsRead } from "./tools/arguments-read.ts";
export { sortCalls } from "./tools/check-call.ts";
export { normaliseTool, normaliseTools, type Tool } from "./tools/normalise.ts";

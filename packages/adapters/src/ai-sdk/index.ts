export type { ModelSettings } from "../framework/turn.ts";
export { toAISDKTools } from "./export-tools.ts";
export { type FromAISDKOptions, fromAISDKTools } from "./import-tools.ts";
export { gerbil, gerbilEmbedding } from "./models.ts";
export { createGerbil, type GerbilProvider, type GerbilProviderOptions } from "./provider.ts";

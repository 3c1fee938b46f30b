export { ChatGerbil, type ChatGerbilFields } from "./chat-gerbil.ts";
export { GerbilEmbeddings } from "./embeddings.ts";
export type { ChatGerbilCallOptions } from "./request.ts";
export { type InvalidCallsMiddleware, retryInvalidCalls } from "./retry-invalid-calls.ts";
export { type FromLangChainOptions, fromLangChainTools, toLangChainTools } from "./tools.ts";

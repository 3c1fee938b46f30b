// What the docs' samples take as given: the reader's own values. A sample imports all that it uses of a library.
declare const engine: import("gerbil").Engine;
declare const kernel: import("gerbil").Kernel;
declare const ctx: import("gerbil").ToolContext;
declare const tools: import("gerbil").AgentTool[];
declare const approve: NonNullable<import("gerbil").LoopOptions["approve"]>;
declare const askTheUser: typeof approve;
declare const handler: (request: Request) => Promise<Response>;
declare const signal: AbortSignal;
declare const model: string;
declare const article: string;
declare const dir: string;
declare const mailer: { send(to: string, body: string, options: { signal: AbortSignal }): Promise<void> };
declare const openai: import("openai").OpenAI;
declare const messages: import("openai").OpenAI.ChatCompletionMessageParam[];
declare const triage: typeof import("gerbil/skills").summarize;
declare const sdkTools: import("ai").ToolSet;
declare const search: import("@langchain/core/tools").StructuredTool;
declare const sendMail: import("@langchain/core/tools").StructuredTool;
declare var gerbilEngine: Promise<import("gerbil").Engine> | undefined;
// A service worker's events, which the DOM's types lack.
declare interface WindowEventMap {
  install: Event & { waitUntil(work: Promise<unknown>): void };
  fetch: Event & { request: Request; respondWith(response: Promise<Response | undefined>): void };
}

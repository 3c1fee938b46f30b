import type { CallOptions, CallResult } from "@gerbil/core";
import { visibleJson } from "@gerbil/core/internal";
import type { ElicitRequestFormParams, inputResponse } from "@modelcontextprotocol/server";

type Reply = ReturnType<typeof inputResponse>;
type Stop = { result: CallResult } | { question: ElicitRequestFormParams };
type Asking = Required<Pick<CallOptions, "approve" | "ask" | "signal">>;

/**
 * A call that can outlast a request. In MCP a question ends the request, and the answer comes with the next. The tool
 * waits meanwhile, so that nothing runs twice and an approval holds only for the call that was shown.
 */
export class RunningCall {
  readonly #abort = new AbortController();
  readonly #ended: Promise<Stop>;
  readonly #questions: { question: ElicitRequestFormParams; answer(reply: Reply): void }[] = [];
  #wake = (): void => {};

  constructor(start: (asking: Asking) => Promise<CallResult>) {
    this.#ended = start({
      signal: this.#abort.signal,
      approve: async ({ tool, args }) =>
        (await this.#ask(`Run ${tool} ${visibleJson(args)}?`, { type: "object", properties: {} })) !==
        undefined,
      ask: async ({ prompt, options }) => {
        const description = options && `For example: ${options.join(", ")}`;
        const content = await this.#ask(prompt, {
          type: "object",
          properties: { answer: { type: "string", title: "Answer", ...(description && { description }) } },
          required: ["answer"],
        });
        return typeof content?.answer === "string" ? content.answer : undefined;
      },
    }).then((result) => ({ result }));
    this.#ended.catch(() => {});
  }

  /** Runs to the call's end or its next question. The signal cancels the call only until then. */
  async next(signal: AbortSignal): Promise<Stop> {
    const cancel = (): void => this.cancel();
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    const asked = new Promise<Stop>((resolve) => {
      this.#wake = () => this.#questions[0] && resolve(this.#questions[0]);
      this.#wake();
    });
    return Promise.race([this.#ended, asked]).finally(() => signal.removeEventListener("abort", cancel));
  }

  answer(reply: Reply): void {
    this.#questions.shift()?.answer(reply);
  }

  cancel(): void {
    this.#abort.abort();
  }

  /** What was filled in, if the person accepted. */
  async #ask(
    message: string,
    requestedSchema: ElicitRequestFormParams["requestedSchema"],
  ): Promise<Record<string, unknown> | undefined> {
    const reply = await new Promise<Reply>((answer) => {
      this.#questions.push({ question: { message, requestedSchema }, answer });
      this.#wake();
    });
    return reply.kind === "elicit" && reply.action === "accept" ? (reply.content ?? {}) : undefined;
  }
}

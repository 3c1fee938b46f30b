import type { RunResult } from "../run.ts";

/**
 * A chat's reply to one message. Iterate over it to stream its text. Breaking out of the loop stops the
 * reply.
 */
export interface ChatReply extends AsyncIterable<string> {
  /** Resolves with the final answer. After `chat.stop()`, it resolves with the text so far. */
  completed(): Promise<string>;
  /** Resolves with the run's whole result, including its `actions`. After `chat.stop()`, it has `stopped`. */
  result(): Promise<RunResult>;
}

/** Starts `work`, and keeps what it writes for whoever reads the reply, now or later. */
export function startReply(
  work: (write: (text: string) => void) => Promise<RunResult>,
  stop: () => void,
): ChatReply {
  const pieces: string[] = [];
  const waiting: (() => void)[] = [];
  let settled = false;
  const wake = (): void => {
    for (const resume of waiting.splice(0)) resume();
  };
  const answer = work((text) => {
    pieces.push(text);
    wake();
  });
  const settle = (): void => {
    settled = true;
    wake();
  };
  answer.then(settle, settle);
  return {
    completed: async () => (await answer).text,
    // Its messages are also the chat's own.
    result: async () => structuredClone(await answer),
    async *[Symbol.asyncIterator](): AsyncGenerator<string> {
      try {
        for (let read = 0; read < pieces.length || !settled; ) {
          if (read < pieces.length) yield pieces[read++] as string;
          else await new Promise<void>((resume) => waiting.push(resume));
        }
      } finally {
        if (!settled) stop();
        await answer;
      }
    },
  };
}

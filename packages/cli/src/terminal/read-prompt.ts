import { readPipedInput } from "./piped-input.ts";
import type { Terminal } from "./terminal.ts";

/** The typed words and any piped input. Beside typed words, a pipe has until `meanwhile` settles to start sending. */
export async function readPrompt(
  terminal: Terminal,
  typed: string,
  meanwhile: Promise<unknown> | undefined,
): Promise<string> {
  const piped = await readPipedInput({
    needed: !typed,
    meanwhile: Promise.allSettled([meanwhile]),
    onCut: (seconds) =>
      terminal.warn(`The piped input was silent for ${seconds} s, so the rest is not awaited.`),
  });
  const prompt = [typed, piped].filter(Boolean).join("\n\n");
  if (!prompt) throw new Error(`There is no prompt. Try: gerbil run "What's the weather in Paris?"`);
  return prompt;
}

import {
  type ChatHistoryItem,
  type ChatSessionModelFunctions,
  type GbnfJsonSchema,
  getLlama,
  LlamaChatSession,
  type LlamaContextSequence,
  type LlamaGrammar,
  LlamaGrammarEvaluationState,
  resolveChatWrapper,
  type Token,
} from "node-llama-cpp";
import { type Contestant, contextSize, maxTokens, type Settings } from "./contestant.ts";
import { callsIn, type PlainMessage, plainLoop } from "./plain-loop.ts";
import type { Call } from "./tasks.ts";

/** node-llama-cpp in this process. The plain loop uses its lowest public level, which has the least overhead. */
export async function nodeLlamaCpp({ path, threads, device, conversations }: Settings): Promise<Contestant> {
  const llama = await getLlama({
    gpu: device === "cpu" ? false : "auto",
    build: "never",
    maxThreads: threads,
  });
  const model = await llama.loadModel({ modelPath: path });
  const context = await model.createContext({ contextSize, threads, sequences: conversations });
  const sequences = Array.from({ length: conversations }, () => context.getSequence());
  const chatWrapper = resolveChatWrapper(model);
  const grammars = new Map<string, Promise<LlamaGrammar>>();

  async function complete(
    sequence: LlamaContextSequence,
    messages: PlainMessage[],
    most: number,
    schema?: object,
  ): Promise<string> {
    const chatHistory = [...messages, { role: "assistant", content: "" }].map(({ role, content: text }) =>
      role === "assistant" ? { type: "model", response: [text] } : { type: role, text },
    ) as ChatHistoryItem[];
    const prompt = chatWrapper.generateContextState({ chatHistory }).contextText.tokenize(model.tokenizer);
    await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
    const key = JSON.stringify(schema);
    if (schema && !grammars.has(key))
      grammars.set(key, llama.createGrammarForJsonSchema(schema as GbnfJsonSchema));
    const grammar = await grammars.get(key);
    const grammarEvaluationState = grammar && new LlamaGrammarEvaluationState({ model, grammar });
    const output: Token[] = [];
    for await (const token of sequence.evaluate(prompt.slice(sequence.nextTokenIndex), {
      grammarEvaluationState,
    })) {
      output.push(token);
      // Its grammar would go on with four line breaks.
      if (output.length >= most || (schema && callsIn(model.detokenize(output)).length > 0)) break;
    }
    return model.detokenize(output);
  }

  return {
    ways: {
      "own calls"(tools, index) {
        const contextSequence = sequences[index] as LlamaContextSequence;
        const session = new LlamaChatSession({ contextSequence, chatWrapper });
        return async ({ prompt }) => {
          const calls: Call[] = [];
          const functions = Object.fromEntries(
            tools.map(({ name, description, parameters, execute }) => {
              const handler = (args: Call["args"]): unknown => calls.push({ name, args }) && execute(args);
              return [name, { description, params: parameters, handler }];
            }),
          ) as ChatSessionModelFunctions;
          return { calls, text: await session.prompt(prompt, { functions, maxTokens: maxTokens.turn }) };
        };
      },
      "plain loop": (tools, index) =>
        plainLoop(tools, (...request) => complete(sequences[index] as LlamaContextSequence, ...request)),
    },
    write: async (content, tokens) =>
      void (await complete(sequences[0] as LlamaContextSequence, [{ role: "user", content }], tokens)),
    work: async () => ({
      read: sequences.reduce((sum, { tokenMeter }) => sum + tokenMeter.usedInputTokens, 0),
      picked: sequences.reduce((sum, { tokenMeter }) => sum + tokenMeter.usedOutputTokens, 0),
      drafted: 0,
    }),
    pids: [process.pid],
    close: () => llama.dispose(),
  };
}

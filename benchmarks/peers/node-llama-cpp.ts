import { type ChatHistoryItem, type ChatModelFunctions, getLlama, LlamaChat } from "node-llama-cpp";
import { type Contestant, type Settings, turnOf } from "./contestant.ts";

/** node-llama-cpp's own function calling. */
export async function nodeLlamaCpp({ path, threads, maxTokens }: Settings): Promise<Contestant> {
  const llama = await getLlama({ gpu: false, build: "never", maxThreads: threads });
  const context = await (await llama.loadModel({ modelPath: path })).createContext({
    contextSize: 4096,
    threads,
  });
  const chat = new LlamaChat({ contextSequence: context.getSequence() });
  return {
    async takeTurn(each) {
      const history = each.prompt.map(({ role, content: text }) => ({
        type: role,
        text,
      })) as ChatHistoryItem[];
      const functions = Object.fromEntries(
        each.tools.map(({ spec: { name, description, parameters } }) => [
          name,
          { description, params: parameters },
        ]),
      ) as ChatModelFunctions;
      const { response, functionCalls = [] } = await chat.generateResponse(history, {
        functions,
        maxTokens,
        documentFunctionParams: true,
      });
      return turnOf(
        each,
        response,
        functionCalls.map(({ functionName: name, params: args }) => ({ name, args })),
      );
    },
    close: () => llama.dispose(),
  };
}

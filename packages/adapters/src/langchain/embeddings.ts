import type { Engine } from "@gerbil/core";
import { Embeddings } from "@langchain/core/embeddings";
import { checkEngine } from "../framework/turn.ts";

/** An engine's embedding model, for LangChain's vector stores. */
export class GerbilEmbeddings extends Embeddings {
  readonly engine: Engine;

  constructor(fields: { engine: Engine }) {
    super({});
    this.engine = checkEngine(fields?.engine);
  }

  embedDocuments(texts: string[]): Promise<number[][]> {
    return this.engine.embed(texts);
  }

  async embedQuery(text: string): Promise<number[]> {
    return (await this.engine.embed([text]))[0] as number[];
  }
}

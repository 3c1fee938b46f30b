import type { Engine } from "@gerbil/core";
import { Embeddings } from "@langchain/core/embeddings";
import { checkEngine } from "../framework/turn.ts";

/** LangChain embeddings that come from an engine's embedding model, for use with vector stores. */
export class GerbilEmbeddings extends Embeddings {
  /** The engine that computes the embeddings. */
  readonly engine: Engine;

  /** Creates the embeddings from an engine. */
  constructor(fields: { engine: Engine }) {
    super({});
    this.engine = checkEngine(fields?.engine);
  }

  /** Returns a unit vector for each text. */
  embedDocuments(texts: string[]): Promise<number[][]> {
    return this.engine.embed(texts);
  }

  /** Returns a unit vector for one text. */
  async embedQuery(text: string): Promise<number[]> {
    return (await this.engine.embed([text]))[0] as number[];
  }
}

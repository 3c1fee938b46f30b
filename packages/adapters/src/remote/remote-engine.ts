import { Engine, GerbilError } from "@gerbil/core";
import { checkNumber } from "@gerbil/core/internal";
import { Connection } from "./connection.ts";
import { Failure } from "./failure.ts";
import type { RemoteOptions } from "./options.ts";
import { RemoteModel } from "./remote-model.ts";

const defaultContextSize = 4096;

interface Listed {
  id: string;
  contextSize?: number;
}

/**
 * An Engine whose model runs on an OpenAI-compatible server, such as llama-server or Ollama. Tools still run
 * in your process.
 */
export class RemoteEngine extends Engine {
  /**
   * Creates the engine. It sends no request, unless `model` is left out and it has to ask the server for it.
   */
  static async create(options: RemoteOptions): Promise<RemoteEngine> {
    const connection = new Connection({ ...options });
    const { model, contextSize, embeddingModel, signal } = options;
    checkNumber("contextSize", contextSize, { min: 1, whole: true });
    if (model !== undefined && (typeof model !== "string" || !model.trim()))
      throw new GerbilError("invalid_option", "model must be the server's name for a model.");
    const chosen: Listed = model
      ? { id: model }
      : await connection.json("models", undefined, onlyModel, signal);
    const size = contextSize ?? chosen.contextSize ?? defaultContextSize;
    return new RemoteEngine(new RemoteModel(connection, chosen.id, size, embeddingModel), options);
  }
}

function onlyModel({ data }: Record<string, unknown>): Listed {
  const models = Array.isArray(data) ? data.filter((model) => typeof model?.id === "string") : [];
  if (models.length !== 1) {
    const names = models.map(({ id }) => id).join(", ") || "none";
    throw new Failure(`does not list exactly one model, so name one. It lists: ${names}`, {
      code: "model_not_found",
    });
  }
  // vLLM's field, and llama-server's.
  const sizes = [models[0].max_model_len, models[0].meta?.n_ctx];
  return { id: models[0].id, contextSize: sizes.find((size) => Number.isInteger(size) && size > 0) };
}

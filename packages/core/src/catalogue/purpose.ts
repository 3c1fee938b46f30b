import { GerbilError } from "../errors.ts";
import { defaultEmbeddingModel, findInCatalogue, type Purpose } from "./catalogue.ts";

/** Throws if a model is wanted for one purpose and made for the other. */
export function requirePurpose(model: string, wanted: Purpose, actual: Purpose): void {
  if (wanted === actual) return;
  throw new GerbilError(
    "model_unsupported",
    wanted === "chat"
      ? `${model} is an embedding model, and cannot write text. Name it as embeddingModel, and a chat model as model.`
      : `${model} is not an embedding model. Name one such as ${defaultEmbeddingModel.id} as embeddingModel.`,
  );
}

/** The same check by name alone, which spares a download. A model outside the catalogue passes. */
export function requireListedPurpose(id: string, wanted: Purpose): void {
  const entry = findInCatalogue(id);
  if (entry) requirePurpose(id, wanted, entry.purpose ?? "chat");
}

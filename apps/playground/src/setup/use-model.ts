import type { Unsuitable } from "@gerbil/gpu";
import type { UseAgentOptions } from "@gerbil/hooks";
import { useState } from "react";
import { useStoredState } from "../stored-state.ts";
import type { PendingDownload } from "./model-advice.tsx";

const ownModels = `${import.meta.env.BASE_URL}models`;

/** The sizes are approximate, and differ a little between devices. */
export const models = [
  {
    id: `${ownModels}/starter`,
    name: "SmolLM2 135M",
    megabytes: 155,
    note: "Starter, tuned for tools",
  },
  { id: "LFM2.5-350M", name: "LFM2.5 350M", megabytes: 300, note: "From the hub" },
  { id: "Qwen3.5-0.8B", name: "Qwen3.5 0.8B", megabytes: 650, note: "From the hub; wants a GPU" },
] as const;

export interface ModelChoice {
  options: { model: string } & Pick<UseAgentOptions, "engineOptions">;
  /** What a program of the user's own calls the model. */
  portableId: string;
  download: PendingDownload | undefined;
  choose(id: string | undefined): void;
}

export function useModel(): ModelChoice {
  const [model, update] = useStoredState<string>({
    key: "model",
    initial: models[0].id,
    isValid: (value) => models.some(({ id }) => id === value),
  });
  const [download, setDownload] = useState<PendingDownload>();
  const onUnsuitable = (problem: Unsuitable): Promise<undefined> =>
    new Promise<undefined>((resolve) => setDownload({ problem, goOn: () => resolve(undefined) })).finally(
      () => setDownload(undefined),
    );
  return {
    options: { model, engineOptions: { onUnsuitable, embeddingModel: `${ownModels}/embedding` } },
    portableId: model === models[0].id ? "starter" : model,
    download,
    choose(id) {
      setDownload(undefined);
      // The page has its own copy of the starter.
      update(() => (models.find((each) => each.id === id) ?? models[0]).id);
    },
  };
}

import { GerbilError, type Store } from "@gerbil/core";

/** The id of the one run that starts like this, with or without `run_`. */
export async function findRun(store: Store, start: string): Promise<string> {
  const wanted = start.trim().toLowerCase().replace(/^run_/, "");
  const ids = (await store.listRuns())
    .map(({ id }) => id)
    .filter((id) => wanted && id.startsWith(`run_${wanted}`));
  if (ids.length === 1) return ids[0] as string;
  throw new GerbilError(
    "run_not_found",
    ids.length > 1
      ? `${ids.length} runs start with ${start}. Give more of the id.`
      : `There is no run ${JSON.stringify(start)} in this project. \`gerbil runs\` lists them.`,
  );
}

import { exportModel } from "../../packages/node/src/index.ts";
import { folderWith } from "../../packages/node/test/folders.ts";

let folders = null;

/** The starter and the embedding model for a page, as folders by their URL prefixes. */
export async function exportedModels() {
  if (folders) return folders;
  const [starter, embedding] = [folderWith(), folderWith()];
  await exportModel("starter", starter);
  await exportModel("all-MiniLM-L6-v2", embedding);
  folders = { "/models/starter/": starter, "/models/embedding/": embedding };
  return folders;
}

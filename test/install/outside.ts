import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";

const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH");
const folders = process.env[pathKey].split(delimiter).filter((folder) => !folder.includes("node_modules"));
const nodes = folders.flatMap((folder) => {
  const { stdout } = spawnSync(join(folder, "node"), ["--version"], { encoding: "utf8" });
  return stdout ? [{ folder, major: Number.parseInt(stdout.slice(1), 10) }] : [];
});

/** The oldest Node on the path that Gerbil supports, apart from the workspace's own. */
export const [node] = nodes.filter(({ major }) => major >= 20).sort((a, b) => a.major - b.major);
if (node.major !== 20) console.warn(`Node 20 is not on the path, so the installs run on Node ${node.major}.`);

const ofTheWorkspace =
  /^(NODE_PATH|NODE_ENV|GERBIL_MODEL|npm_(?!config_)|npm_config_(loglevel|local_prefix|onnxruntime))/i;

/** A user's environment, in which nothing leads to the checkout. npm's cache and the models' are shared. */
export const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !ofTheWorkspace.test(key))),
  [pathKey]: [node.folder, ...folders].join(delimiter),
};

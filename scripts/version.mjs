import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, setUp } from "./set-up.mjs";

setUp();
run(["changeset", "version"]);
// Changesets leaves a workspace's root alone, and the umbrella is the same code.
const { version } = JSON.parse(readFileSync(join(root, "packages/core/package.json"), "utf8"));
run(["npm", "pkg", "set", `version=${version}`]);
// The version is built into the command and the MCP adapter.
setUp();

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const packages = readdirSync(join(root, "packages"))
  .map((name) => `packages/${name}`)
  .filter((folder) => existsSync(join(root, folder, "package.json")));

/**
 * Runs a command with the workspace's programs, its own Node among them, first on the path. A failure ends this process.
 * @param {string[]} command
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function run([program, ...args], stdio = "inherit") {
  const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const env = {
    ...process.env,
    [pathKey]: join(root, "node_modules", ".bin") + delimiter + process.env[pathKey],
    // .npmrc silences npm's banner, and npm hands that on to everything that it starts.
    npm_config_loglevel: "error",
    TURBO_TELEMETRY_DISABLED: "1",
  };
  const options = { cwd: root, env, stdio };
  // On Windows these programs are .cmd files, which only a shell starts.
  const { status, error } =
    process.platform === "win32"
      ? spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(" "), { ...options, shell: true })
      : spawnSync(program, args, options);
  if (status === 0) return;
  console.error(`error: ${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : "."}`);
  process.exit(status ?? 1);
}

/**
 * Does a step unless its outputs exist and its inputs are as they were the last time.
 * @param {{ name: string, inputs: string[], outputs: string[], commands: string[][] }} step
 */
function once({ name, inputs, outputs, commands }) {
  const hash = createHash("sha256").update(`${root} ${process.platform} ${process.arch}`);
  for (const file of inputs.sort()) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest("hex");
  const stamp = join(root, "node_modules", `.gerbil-${name.toLowerCase().replace(" ", "-")}`);
  const whole = [stamp, ...outputs.map((file) => join(root, file))].every(existsSync);
  if (whole && readFileSync(stamp, "utf8") === digest) return;
  console.error(`${name}…`);
  // Stdout is for the command's result, and stdin may hold its prompt.
  for (const command of commands) run(command, ["ignore", 2, 2]);
  writeFileSync(stamp, digest);
}

/** Installs and builds, as far as anything has changed. The examples' frameworks are large, and only tests need them. */
export function setUp({ examples = false } = {}) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`error: Gerbil needs Node 20.19 or later, and this is ${process.version}.`);
    process.exit(1);
  }
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  /** @param {string} file */
  const inEach = (file) => packages.map((folder) => `${folder}/${file}`);
  const manifests = [
    "package.json",
    "pnpm-lock.yaml",
    "pnpm-workspace.yaml",
    "apps/playground/package.json",
    "examples/package.json",
    ...inEach("package.json"),
  ];
  const sources = inEach("src").flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /(?<!\.test)\.(?:tsx?|json)$/.test(file))
      .map((file) => `${folder}/${file}`),
  );
  const configs = [".", ...packages].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith(".config.ts"))
      .map((name) => `${folder}/${name}`),
  );
  const docs = readdirSync(join(root, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
  const manual = ["README.md", ...docs.map((name) => `docs/${name}`)];
  const install = [
    "npx",
    "--yes",
    packageManager,
    "install",
    "--frozen-lockfile",
    "--config.confirm-modules-purge=false",
  ];
  once({
    name: "Installing",
    inputs: manifests,
    outputs: inEach("node_modules"),
    commands: [[...install, "--filter=!examples"]],
  });
  if (examples)
    once({
      name: "Installing examples",
      inputs: manifests,
      outputs: ["examples/node_modules"],
      commands: [install],
    });
  once({
    name: "Building",
    inputs: [...manifests, ...sources, ...manual, ...configs, "scripts/bundled-licences.ts"],
    outputs: ["dist", ...inEach("dist")],
    commands: [
      ["turbo", "run", "build", "--output-logs=errors-only"],
      ["tsdown", "--log-level=error"],
    ],
  });
}

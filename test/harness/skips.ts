import { relative } from "node:path";

const windows = process.platform === "win32";
const notLinux = process.platform !== "linux";
const posixOnly = "It needs POSIX signals, links or file deletion.";
const sharedData = "Its public data lies beside the repository, and a checkout may have no copy.";

/** The only tests that CI may skip: those of `file` whose full name matches `name`, and only if `when` holds. */
export const allowedSkips = [
  { file: "packages/core/src/schema/bfcl.test.ts", reason: sharedData },
  { file: "packages/core/src/schema/suite.test.ts", reason: sharedData },
  {
    file: "packages/adapters/src/remote/llama-server.test.ts",
    reason: "llama-server comes from conda-forge, so .ci/run installs it only where there is micromamba.",
  },
  {
    file: "test/trainer/train.test.ts",
    when: !process.env.GERBIL_PYTHON,
    reason: "PyTorch is large, so only .ci/run installs it.",
  },
  {
    file: "test/install/install.test.ts",
    name: /needs Node 22/,
    reason: "It needs Node 20 on the path, and a machine may have only a newer one.",
  },
  {
    file: "test/packages/tarballs.test.ts",
    name: /@gerbil\/cli.*has types/,
    reason: "The command has no types to resolve.",
  },
  {
    file: "packages/node/src/llama/quick-start.test.ts",
    when: notLinux,
    reason: "The shortcut is for Linux.",
  },
  { file: "test/examples/next.test.ts", name: /hot reload/, when: notLinux, reason: "It reads /proc." },
  { file: "packages/cli/src/commands/run.test.ts", when: windows, reason: posixOnly },
  { file: "packages/cli/src/mcp/mcp.test.ts", when: windows, reason: posixOnly },
  { file: "packages/node/src/store/sqlite-store.test.ts", when: windows, reason: posixOnly },
  { file: "packages/tools/src/files/files.test.ts", when: windows, reason: posixOnly },
  { file: "packages/tools/src/shell/shell-exec.test.ts", when: windows, reason: "It needs a POSIX shell." },
];

/** A Vitest reporter that fails the run if a test was skipped and is not on the list. */
export class SkipReporter {
  #allowed;
  #vitest;
  #filtered = false;

  constructor(allowed = allowedSkips) {
    this.#allowed = allowed.filter(({ when = true }) => when);
  }

  onInit(vitest) {
    this.#vitest = vitest;
  }

  onTestRunStart(specifications) {
    const { testNamePattern, tagsFilter } = this.#vitest.config;
    this.#filtered = Boolean(
      testNamePattern || tagsFilter?.length || specifications.some(({ testLines }) => testLines?.length),
    );
  }

  onTestRunEnd(modules, _errors, outcome) {
    // A filter and a failed hook skip tests too, and Vitest reports those in the same way.
    if (this.#filtered || outcome !== "passed") return;
    const unlisted = modules.flatMap(({ moduleId, children }) => {
      const file = relative(this.#vitest.config.root, moduleId).replaceAll("\\", "/");
      const entries = this.#allowed.filter((entry) => entry.file === file);
      return [...children.allTests("skipped")]
        .filter(({ fullName }) => !entries.some(({ name }) => !name || name.test(fullName)))
        .map(({ fullName }) => `  ${file} > ${fullName}`);
    });
    if (unlisted.length === 0) return;
    this.#vitest.logger.error(
      `CI may not skip these tests:\n${unlisted.join("\n")}\n` +
        "Install what they need in .ci/run, or list them with a reason in test/harness/skips.ts.",
    );
    process.exitCode = 1;
  }
}

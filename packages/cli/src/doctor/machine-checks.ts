import { availableParallelism, cpus, freemem, release, totalmem } from "node:os";
import { GerbilError, type Progress } from "@gerbil/core";
import { defaultModel, messageOf, standInModel } from "@gerbil/core/internal";
import { listModels } from "@gerbil/node";
import { hasSqlite, probeBackend, probeCache, probeHub } from "@gerbil/node/internal";
import manifest from "../../package.json" with { type: "json" };
import type { ModelFlags } from "../engine/load-engine.ts";
import type { Finding } from "./finding.ts";

const hubTimeoutMs = 10_000;
const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

export function versions(): Finding[] {
  const { bun, deno, node } = process.versions;
  const runtime = bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`;
  const text = `Gerbil ${manifest.version}, ${runtime}, ${process.platform} ${release()} ${process.arch}`;
  const memory = `${gigabytes(freemem())} of ${gigabytes(totalmem())} memory free`;
  return [
    hasSqlite()
      ? { check: "Versions", status: "ok", text }
      : {
          check: "Versions",
          status: "warning",
          text,
          advice: "Saved runs need Node 22.16, and the REPL needs Node 22.",
        },
    {
      check: "Machine",
      status: "ok",
      text: `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}`,
    },
  ];
}

export async function devices({ device: wanted = "auto", threads: fixed }: ModelFlags): Promise<Finding[]> {
  const { release, device, gpus, gpuProblem, threads } = await probeBackend(wanted);
  const text = `llama.cpp ${release} on ${device === "cpu" ? "the CPU" : `${device} (${gpus.join(", ")})`}`;
  const set = fixed ?? process.env.GERBIL_THREADS?.trim();
  return [
    gpuProblem
      ? { check: "Device", status: "warning", text, advice: `A GPU is not used: ${gpuProblem}` }
      : { check: "Device", status: "ok", text },
    set && !(Number.isInteger(Number(set)) && Number(set) > 0 && Number(set) <= threads)
      ? {
          check: "Threads",
          status: "warning",
          text: `${set}, on ${threads} usable cores`,
          advice: `Leave out --threads and GERBIL_THREADS, or give a whole number from 1 to ${threads}. Threads that share a core are very slow.`,
        }
      : {
          check: "Threads",
          status: "ok",
          text: set ? `${set}, fixed` : `Up to ${threads}, as other programs leave cores free`,
        },
  ];
}

export async function cache(): Promise<Finding[]> {
  const { folder, freeBytes } = await probeCache();
  const cached = (await listModels()).filter((model) => model.cached).map(({ id }) => id);
  const text = `${folder}, ${gigabytes(freeBytes)} free, holds ${cached.join(", ") || "no model"}`;
  return freeBytes < defaultModel.megabytes * 1e6
    ? [
        {
          check: "Cache",
          status: "warning",
          text,
          advice: "Free some space, or set GERBIL_CACHE_DIR to another folder.",
        },
      ]
    : [{ check: "Cache", status: "ok", text }];
}

/** A cached model needs no hub, so nothing here is more than a warning. */
export async function hub(): Promise<Finding[]> {
  const notices = new Set<string>();
  const options = {
    signal: AbortSignal.timeout(hubTimeoutMs),
    onProgress: (progress: Progress) => progress.type === "notice" && notices.add(progress.message),
  };
  const isSet = (name: string): boolean => Boolean(process.env[name] || process.env[name.toLowerCase()]);
  const variables = ["HF_ENDPOINT", "HF_TOKEN", "HTTPS_PROXY", "HTTP_PROXY"].filter(isSet);
  const settings = variables.length > 0 ? ` (set: ${variables.join(", ")})` : "";
  const warning = (text: string, advice: string): Finding => ({
    check: "Hub",
    status: "warning",
    text: text + settings,
    advice,
  });
  const finding = await probeHub(defaultModel.repo, options).then(
    (address): Finding => ({
      check: "Hub",
      status: "ok",
      text: `${address} lists ${defaultModel.id}${settings}`,
    }),
    (error: unknown) => {
      if (options.signal.aborted)
        return warning(
          `No answer within ${hubTimeoutMs / 1000} s`,
          "Check the connection, HF_ENDPOINT and HTTPS_PROXY. Cached models still run.",
        );
      return GerbilError.is(error, "model_refused") || GerbilError.is(error, "model_not_found")
        ? warning(
            `It answers, but not with ${defaultModel.id}`,
            `${messageOf(error)} Until then, ${standInModel.id} stands in.`,
          )
        : warning("It cannot be used", `${messageOf(error)} Cached models still run.`);
    },
  );
  return [finding, ...Array.from(notices, (text): Finding => ({ check: "Hub", status: "warning", text }))];
}

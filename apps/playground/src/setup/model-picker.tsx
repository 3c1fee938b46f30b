import { isInBrowserCache, removeFromBrowserCache, type WebGPUInfo } from "@gerbil/gpu";
import type { UseAgentResult } from "@gerbil/hooks";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { models } from "./use-model.ts";

const deviceNames = { webgpu: "WebGPU", wasm: "WASM", cpu: "the CPU" };

export function ModelPicker({
  model,
  onChange,
  agent,
}: {
  model: string;
  onChange(id: string): void;
  agent: UseAgentResult;
}): ReactNode {
  const [cached, setCached] = useState<string[]>([]);
  const [loading, setLoading] = useState<string>();
  const look = useCallback(async (): Promise<void> => {
    const found = await Promise.all(models.map(async ({ id }) => ((await isInBrowserCache(id)) ? [id] : [])));
    setCached(found.flat());
  }, []);
  const { isReady, progress } = agent;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a load changes what is cached
  useEffect(() => void look(), [look, isReady]);
  const info = agent.info as WebGPUInfo | null;
  const load = (): void => {
    setLoading(model);
    // The conversation shows a failure.
    agent
      .load()
      .catch(() => {})
      .finally(() => setLoading(undefined));
  };

  return (
    <section className="card">
      <fieldset>
        <legend>Model</legend>
        {models.map(({ id, name, megabytes, note }) => (
          <label key={id} className="option">
            <input type="radio" name="model" checked={id === model} onChange={() => onChange(id)} />
            <span>
              {name} {cached.includes(id) && <b className="badge">cached</b>}
              <small>
                {megabytes} MB · {note}
              </small>
            </span>
          </label>
        ))}
      </fieldset>
      <div role="status" className="status">
        {info ? (
          <p>
            <b>Ready on {deviceNames[info.device]}</b>
            <small>
              {info.dtype} · {info.format} format · {info.contextSize} tokens. {info.gpuProblem}
            </small>
          </p>
        ) : progress?.type === "download" ? (
          <label>
            Downloading <progress value={progress.loaded} max={progress.total} />
          </label>
        ) : (
          (progress || loading === model || (agent.isRunning && !agent.question)) && <p>Loading…</p>
        )}
      </div>
      <div className="buttons">
        {!isReady && (
          <button type="button" onClick={load} disabled={loading === model}>
            Load now
          </button>
        )}
        {cached.includes(model) && (
          <button type="button" onClick={() => removeFromBrowserCache(model).then(look)}>
            Remove from cache
          </button>
        )}
      </div>
    </section>
  );
}

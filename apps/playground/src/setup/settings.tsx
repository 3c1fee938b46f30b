import type { ReactNode } from "react";
import { type Update, useStoredState } from "../stored-state.ts";

/** The options of a run that the page lets the user set. */
export interface Settings {
  system?: string;
  minConfidence?: number;
}

export function useSettings(): [Settings, Update<Settings>, Settings] {
  return useStoredState<Settings>({
    key: "settings",
    initial: {},
    isValid: (value) => typeof value === "object" && value !== null,
    shared: true,
  });
}

export function SettingsForm({
  settings,
  update,
}: {
  settings: Settings;
  update: Update<Settings>;
}): ReactNode {
  const { system = "", minConfidence = 0 } = settings;
  const set = (change: Settings): void => update((current) => ({ ...current, ...change }));
  return (
    <section className="card log">
      <h2>Settings</h2>
      <label className="field">
        System prompt
        <input value={system} onChange={({ target }) => set({ system: target.value || undefined })} />
      </label>
      <label className="field">
        Minimum confidence: {minConfidence ? `${Math.round(minConfidence * 100)}%` : "none"}
        <input
          type="range"
          max={1}
          step={0.05}
          value={minConfidence}
          onChange={({ target }) => set({ minConfidence: target.valueAsNumber || undefined })}
        />
      </label>
    </section>
  );
}

/** What happens while a model is made ready. A notice is one line that the user should see. */
export type Progress =
  | { type: "download" | "convert"; model: string; loaded: number; total: number }
  | { type: "load"; model: string }
  | { type: "notice"; message: string };

/** Options of everything that may fetch a model. */
export interface FetchOptions {
  /** Default: `GERBIL_CACHE_DIR`, else the user's cache folder. */
  cacheDir?: string;
  /** Without it, notices go to `console.warn`. */
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
}

export function notify({ onProgress }: FetchOptions, message: string): void {
  if (onProgress) onProgress({ type: "notice", message });
  else console.warn(`gerbil: ${message}`);
}

/** An event of `onProgress`, sent while a model is downloaded, converted and loaded. */
export type Progress =
  /** `loaded` and `total` are in bytes. */
  | { type: "download" | "convert"; model: string; loaded: number; total: number }
  /** The model is being loaded into memory. */
  | { type: "load"; model: string }
  /** One line that should be shown to the user. */
  | { type: "notice"; message: string };

/** Options of every function that may download a model. */
export interface FetchOptions {
  /**
   * The folder in which models are cached on disk. Default: `GERBIL_CACHE_DIR`, or else a `gerbil` folder in
   * the user's cache folder, such as `~/.cache/gerbil` on Linux.
   */
  cacheDir?: string;
  /**
   * Receives the progress of downloading, converting and loading, and any notices. Without it, notices go to
   * `console.warn`.
   */
  onProgress?(progress: Progress): void;
  /** Aborts the download or the load. */
  signal?: AbortSignal;
}

export function notify({ onProgress }: FetchOptions, message: string): void {
  if (onProgress) onProgress({ type: "notice", message });
  else console.warn(`gerbil: ${message}`);
}

import type { PrefixFiles } from "./prefix-files.ts";

/** Keeps a model's files, by their URLs. */
export interface Storage {
  /** A request to where the files come from. */
  fetch(url: string, method: "GET" | "HEAD"): Promise<Response>;
  read(url: string): Promise<Response | undefined>;
  has(url: string): Promise<boolean>;
  /** A file appears only when it is whole. */
  write(url: string, body: ReadableStream<Uint8Array> | string): Promise<void>;
  /** Whether files of these sizes would be kept for a later visit. Only a browser's storage says. */
  canKeep?(sizes: readonly number[]): Promise<boolean>;
  remove(url: string): Promise<void>;
  /** Where the model at `base` saves states of prompt prefixes. Only a browser's cache has such a place. */
  prefixes?: { open(base: string, maxBytes: number): PrefixFiles; remove(base: string): Promise<void> };
  /**
   * The name under which transformers.js finds the stored files of the folder at `base`. In a browser it is
   * given `replacements`, by their paths in the folder, for as long as the map has them.
   */
  mount(base: string, replacements: ReadonlyMap<string, Uint8Array>): string;
}

/** Written after a model's files, so a model without it is unfinished. */
export const manifestName = "gerbil-manifest.json";

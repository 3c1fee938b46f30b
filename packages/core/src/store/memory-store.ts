import type MiniSearch from "minisearch";
import type { StackEntry } from "../run-log/entries.ts";
import { artifactTerms, defaultSearchLimit, newArtifact, queryTerms } from "./artifact-terms.ts";
import { type RunSummary, stackConflict, summaryAfter } from "./run-summary.ts";
import type { Artifact, Store } from "./store.ts";

const endedRunsKept = 1000;

const newest = <T>(all: T[], limit = all.length): T[] => all.slice(Math.max(0, all.length - limit));

/** A store in memory, which is the default. It keeps every open run, and the last 1,000 that have ended. */
export class MemoryStore implements Store {
  readonly #runs = new Map<string, { summary: RunSummary; entries: string[] }>();
  readonly #ended = new Set<string>();
  readonly #held = new Set<string>();
  readonly #state = new Map<string, Map<string, string>>();
  readonly #artifacts = new Map<string, Artifact>();
  #index: MiniSearch<Artifact> | undefined;
  #saved = 0;

  async append(runId: string, expectedLength: number, entry: StackEntry): Promise<void> {
    const { summary: before, entries = [] } = this.#runs.get(runId) ?? {};
    if (entries.length !== expectedLength) throw stackConflict(runId);
    entries.push(JSON.stringify(entry));
    const summary = summaryAfter(runId, before, entry);
    this.#runs.set(runId, { summary, entries });
    this.#ended[summary.status === "open" ? "delete" : "add"](runId);
    const [oldest] = this.#ended;
    if (this.#ended.size > endedRunsKept) await this.deleteRun(oldest as string);
  }

  async load(runId: string): Promise<StackEntry[]> {
    return this.#runs.get(runId)?.entries.map((text) => JSON.parse(text)) ?? [];
  }

  async listRuns({ status, limit }: Parameters<Store["listRuns"]>[0] = {}): Promise<RunSummary[]> {
    const summaries = [...this.#runs.values()].map(({ summary }) => ({ ...summary }));
    return newest(
      summaries.filter((run) => status === undefined || run.status === status),
      limit,
    );
  }

  async deleteRun(runId: string): Promise<boolean> {
    this.#ended.delete(runId);
    return this.#runs.delete(runId);
  }

  async hold(runId: string): Promise<(() => Promise<void>) | undefined> {
    if (this.#held.has(runId)) return undefined;
    this.#held.add(runId);
    return async () => void this.#held.delete(runId);
  }

  async isHeld(runId: string): Promise<boolean> {
    return this.#held.has(runId);
  }

  async getState(namespace: string, key: string): Promise<unknown> {
    return this.#valueOf(namespace, key);
  }

  async updateState(namespace: string, key: string, change: (value: unknown) => unknown): Promise<void> {
    const text = JSON.stringify(change(this.#valueOf(namespace, key)));
    const values = this.#state.get(namespace) ?? new Map<string, string>();
    if (text === undefined) values.delete(key);
    else this.#state.set(namespace, values.set(key, text));
  }

  async stateKeys(namespace: string): Promise<string[]> {
    return [...(this.#state.get(namespace)?.keys() ?? [])];
  }

  async saveArtifact(given: Omit<Artifact, "id" | "time">): Promise<Artifact> {
    const artifact = { ...newArtifact(given), id: String(++this.#saved) };
    this.#artifacts.set(artifact.id, artifact);
    this.#index?.add(artifact);
    return { ...artifact };
  }

  async getArtifact(id: string): Promise<Artifact | undefined> {
    return structuredClone(this.#artifacts.get(id));
  }

  async listArtifacts({ limit }: { limit?: number } = {}): Promise<Artifact[]> {
    return structuredClone(newest([...this.#artifacts.values()], limit));
  }

  async searchArtifacts(
    query: string,
    { limit = defaultSearchLimit }: { limit?: number } = {},
  ): Promise<Artifact[]> {
    const index = await this.#indexed();
    for (const terms of queryTerms(query)) {
      const found = index.search(terms.join(" "), { tokenize: () => terms });
      if (found.length === 0) continue;
      const best = found.sort((a, b) => b.score - a.score || b.id - a.id).slice(0, limit);
      return best.map(({ id }) => ({ ...(this.#artifacts.get(id) as Artifact) }));
    }
    return [];
  }

  async deleteArtifact(id: string): Promise<boolean> {
    const artifact = this.#artifacts.get(id);
    if (artifact) this.#index?.remove(artifact);
    return this.#artifacts.delete(id);
  }

  async close(): Promise<void> {}

  /** The first search loads the library, which most pages never need. */
  async #indexed(): Promise<MiniSearch<Artifact>> {
    const { default: Index } = await import("minisearch");
    if (!this.#index) {
      this.#index = new Index<Artifact>({ fields: ["content"], tokenize: artifactTerms });
      this.#index.addAll([...this.#artifacts.values()]);
    }
    return this.#index;
  }

  #valueOf(namespace: string, key: string): unknown {
    const text = this.#state.get(namespace)?.get(key);
    return text === undefined ? undefined : JSON.parse(text);
  }
}

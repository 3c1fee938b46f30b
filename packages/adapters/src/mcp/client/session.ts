import { anySignal, untilAborted } from "@gerbil/core/internal";
import type { Client } from "@modelcontextprotocol/client";
import type { Link } from "./link.ts";

/** The link to a server, which is opened anew when the server has ended its session. */
export class Session {
  #link: Link;
  readonly #timeoutMs: number;
  readonly #closed = new AbortController();
  #renewing: Promise<void> | undefined;
  /** The number of requests under way on each link. A replaced one stays open until they have their answers. */
  readonly #requests = new Map<Link, number>();

  /** `timeoutMs` is the time limit for opening a new link. */
  constructor(link: Link, timeoutMs: number) {
    this.#link = link;
    this.#timeoutMs = timeoutMs;
  }

  get link(): Link {
    return this.#link;
  }

  /** A server does nothing for a session that it does not know, so a request that meets one is sent once more. */
  async request<Result>(send: (client: Client) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const link = this.#link;
    try {
      return await this.#sendOn(link, send);
    } catch (error) {
      if (!link.hasExpired(error)) throw error;
    }
    if (link === this.#link) {
      this.#renewing ??= this.#renew().finally(() => {
        this.#renewing = undefined;
      });
      await untilAborted(this.#renewing, signal);
    }
    return this.#sendOn(this.#link, send);
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await Promise.all([this.#link, ...this.#requests.keys()].map((link) => link.close()));
    await this.#renewing?.catch(() => {});
  }

  async #sendOn<Result>(link: Link, send: (client: Client) => Promise<Result>): Promise<Result> {
    this.#requests.set(link, (this.#requests.get(link) ?? 0) + 1);
    try {
      return await send(link.client);
    } finally {
      const left = (this.#requests.get(link) as number) - 1;
      if (left > 0) this.#requests.set(link, left);
      else this.#requests.delete(link);
      this.#closeIfDone(link);
    }
  }

  /** If this fails, the old link stays, and the next request tries again. */
  async #renew(): Promise<void> {
    this.#closed.signal.throwIfAborted();
    const [old, fresh] = [this.#link, this.#link.another()];
    try {
      await fresh.open(anySignal(this.#closed.signal, AbortSignal.timeout(this.#timeoutMs)));
      this.#closed.signal.throwIfAborted();
    } catch (error) {
      await fresh.close();
      throw error;
    }
    this.#link = fresh;
    this.#closeIfDone(old);
  }

  #closeIfDone(link: Link): void {
    if (link !== this.#link && !this.#requests.has(link)) link.close().catch(() => {});
  }
}

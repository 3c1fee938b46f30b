/** The folder, within a model's own, that holds its saved prefixes. */
const folder = "gerbil-prefixes/";
/** A file's mark is stored again whenever the file is read, which moves it to the end of the cache's list. */
const markSuffix = ".used";
const sizeHeader = "x-gerbil-bytes";
/** Every save lists them all. */
const maxFiles = 256;
/** The rest of the site's quota is left for what cannot be computed again. */
const quotaShare = 0.8;

/** Deletes the saved prefixes of the model at `base`, or of every model, and says whether there were any. */
export async function removePrefixes(cache: Cache, base = "/"): Promise<boolean> {
  const requests = (await cache.keys()).filter(({ url }) => url.includes(base + folder));
  for (const request of requests) await cache.delete(request);
  return requests.length > 0;
}

/** A model's saved prefixes in Cache Storage. All models and tabs of a site share `maxBytes`. */
export class PrefixFiles {
  readonly maxBytes: number;
  readonly #cache: Cache;
  readonly #folder: string;

  constructor(cache: Cache, base: string, maxBytes: number) {
    this.maxBytes = maxBytes;
    this.#cache = cache;
    this.#folder = base + folder;
  }

  async names(): Promise<string[]> {
    return (await this.#cache.keys())
      .filter(({ url }) => url.startsWith(this.#folder) && !url.endsWith(markSuffix))
      .map(({ url }) => url.slice(this.#folder.length));
  }

  async read(name: string): Promise<Response | undefined> {
    const response = await this.#cache.match(this.#folder + name);
    if (response) await this.touch(name);
    return response;
  }

  /** Notes a use. */
  async touch(name: string): Promise<void> {
    await this.#cache.put(this.#folder + name + markSuffix, new Response()).catch(() => {});
  }

  /** A file appears only when it is whole, and not at all if the site's storage is nearly full. */
  async write(name: string, bytes: number, response: Response): Promise<void> {
    await this.#makeRoom(bytes);
    const { usage = 0, quota = Number.POSITIVE_INFINITY } = await navigator.storage.estimate();
    if (usage + bytes > quotaShare * quota) return;
    const request = new Request(this.#folder + name, { headers: { [sizeHeader]: String(bytes) } });
    await this.#cache.put(request, response);
  }

  async remove(name: string): Promise<void> {
    await this.#delete(this.#folder + name);
  }

  /** Deletes the files that have gone unused the longest. */
  async #makeRoom(bytes: number): Promise<void> {
    const requests = (await this.#cache.keys()).filter(({ url }) => url.includes(`/${folder}`));
    const sizes = new Map(requests.map(({ url, headers }) => [url, Number(headers.get(sizeHeader))]));
    const latestFirst = new Set(
      requests
        .reverse()
        .map(({ url }) => (url.endsWith(markSuffix) ? url.slice(0, -markSuffix.length) : url)),
    );
    let [total, count] = [bytes, 1];
    for (const url of latestFirst) {
      total += sizes.get(url) ?? 0;
      if (total > this.maxBytes || ++count > maxFiles) await this.#delete(url);
    }
  }

  async #delete(url: string): Promise<void> {
    await this.#cache.delete(url);
    await this.#cache.delete(url + markSuffix);
  }
}

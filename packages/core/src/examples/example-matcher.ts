import { LruCache } from "../lru-cache.ts";
import type { Example, ExampleMatch } from "../model/example.ts";
import { ends } from "../model/excerpt.ts";
import type { ModelRequest } from "../model/model.ts";
import { type Embed, ExampleIndex } from "./example-index.ts";

const matchedCharacters = 1000;

/** Matches the user's newest message against examples, and keeps the indexes of the last few sets of examples. */
export class ExampleMatcher {
  readonly #indexes = new LruCache<string, ExampleIndex>(8);

  async match(
    examples: readonly Example[],
    { messages, tools }: Pick<ModelRequest, "messages" | "tools">,
    embed: Embed,
    by: string,
  ): Promise<ExampleMatch | undefined> {
    const key = JSON.stringify([by, examples, tools.map(({ name, description }) => [name, description])]);
    const create = async (): Promise<ExampleIndex> =>
      this.#indexes.set(key, await ExampleIndex.create(examples, tools, embed));
    const index = this.#indexes.get(key) ?? (await create());
    const message = ends(
      messages.findLast(({ role }) => role === "user")?.content.trim() ?? "",
      matchedCharacters,
    );
    return (await index.match(message, embed)) ?? (await create()).match(message, embed);
  }
}

import type { Example, ExampleMatch, ToolMatch } from "../model/example.ts";
import type { ToolSpec } from "../model/model.ts";
import { dot } from "../search/embedder.ts";
import { spelledOut } from "../search/terms.ts";
import { wordVectors } from "./word-vectors.ts";

/** Unit vectors for texts, or undefined if there is no embedding model. */
export type Embed = (texts: readonly string[]) => Promise<Float32Array[] | undefined>;

/** The examples of one tool, by their places in the list of all. */
interface Group {
  name: string;
  members: number[];
  centroid: Float32Array;
}

const shownExamples = 3;
/** The share of the closest example in a tool's similarity. The centroid has the rest. */
const closestShare = 0.3;
/** What an embedding model makes of these tells what it gives any two texts. */
const unrelated = [
  "Why do cats purr?",
  "Print the lease twice",
  "the river was very cold",
  "I play chess on Sundays",
];

/** Finds the examples that are like a message: by embeddings if there are any, and else by words. */
export class ExampleIndex {
  readonly #examples: readonly Example[];
  readonly #vectors: readonly Float32Array[];
  readonly #groups: readonly Group[];
  readonly #baseline: number;
  /** Set if it has no embeddings. */
  readonly #byWords: ((text: string) => Float32Array) | undefined;

  static async create(
    examples: readonly Example[],
    tools: readonly ToolSpec[],
    embed: Embed,
  ): Promise<ExampleIndex> {
    const taught = tools.filter((tool) =>
      examples.some(({ calls }) => calls.some(({ name }) => name === tool.name)),
    );
    const texts = [
      ...examples.map(({ prompt }) => prompt),
      ...taught.map(({ name, description }) => `${spelledOut(name)}: ${description}`),
    ];
    return new ExampleIndex(examples, taught, texts, await embed([...texts, ...unrelated]));
  }

  private constructor(
    examples: readonly Example[],
    tools: readonly ToolSpec[],
    texts: readonly string[],
    embedded: Float32Array[] | undefined,
  ) {
    this.#examples = examples;
    this.#byWords = embedded ? undefined : wordVectors(texts);
    this.#vectors = embedded ?? texts.map(this.#byWords as (text: string) => Float32Array);
    const probes = embedded?.slice(texts.length) ?? [];
    const cosines = probes.flatMap((a, index) => probes.slice(0, index).map((b) => dot(a, b)));
    this.#baseline = cosines.reduce((sum, each) => sum + each / cosines.length, 0);
    this.#groups = tools.map(({ name }, index) => {
      const members = examples.flatMap(({ calls }, at) =>
        calls.some((call) => call.name === name) ? at : [],
      );
      return { name, members, centroid: this.#centroid([...members, examples.length + index]) };
    });
  }

  /** Undefined if the embedding model that it was made with has failed since. */
  async match(message: string, embed: Embed): Promise<ExampleMatch | undefined> {
    const query = this.#byWords?.(message) ?? (await embed([message]))?.[0];
    if (!query) return undefined;
    const similarity = (vector: Float32Array): number => {
      const cosine = dot(query, vector);
      // Texts that mean the same share only some of their words.
      return this.#byWords ? Math.max(0, cosine) ** 0.6 : (cosine - this.#baseline) / (1 - this.#baseline);
    };
    const scores = this.#examples.map((_, at) => similarity(this.#vectors[at] as Float32Array));
    const score = (at: number): number => scores[at] as number;
    const tools = this.#groups.map(
      ({ name, members, centroid }): ToolMatch => ({
        name,
        similarity:
          closestShare * Math.max(...members.map(score)) + (1 - closestShare) * similarity(centroid),
      }),
    );
    const nearest = [...scores.keys()]
      .sort((a, b) => score(b) - score(a))
      .slice(0, shownExamples)
      .map((at) => ({ ...(this.#examples[at] as Example), similarity: score(at) }));
    return { tools, nearest };
  }

  #centroid(places: readonly number[]): Float32Array {
    const vectors = places.map((at) => this.#vectors[at] as Float32Array);
    const sum = (vectors[0] as Float32Array).map((_, axis) =>
      vectors.reduce((total, each) => total + (each[axis] as number), 0),
    );
    const length = Math.sqrt(dot(sum, sum)) || 1;
    return sum.map((value) => value / length);
  }
}

import { beforeEach, describe, expect, it } from "vitest";
import { chars, charsExcept, choice, repeat, sequence } from "../src/grammar/grammar.ts";

const grammarOf = (...parts) => ({ root: sequence(...parts), rules: [] });

const samplerWith = (settings = {}) => ({
  temperature: 0,
  topP: 1,
  topK: 0,
  minP: 0,
  seed: 1,
  repeatPenalty: 1,
  recent: () => [],
  matcher: () => undefined,
  ...settings,
});

/** Batches of different sizes sum in different orders, so log-probabilities agree only this closely. */
const nearly = (scores) => scores.map((score) => expect.closeTo(score, 1));

/** What every Runtime promises. It must have two sequences, and `<|im_end|>` must end its turns. */
export function runtimeContract(runtime) {
  const encode = (text) => runtime().tokenizer.encode(text, true);
  const decode = (tokens) =>
    new TextDecoder().decode(
      Uint8Array.from(tokens.flatMap((token) => [...runtime().tokenizer.bytes(token)])),
    );
  let one, other, head, tail, detour, ending;

  beforeEach(async () => {
    [one, other] = runtime().sequences;
    await one.rewind(0);
    await other.rewind(0);
    [head, tail, detour, ending] = [
      "A gerbil digs a long burrow in the sand,",
      " and sleeps there",
      " but QUITE unlike 1234 hamsters",
      " all day.",
    ].map(encode);
  });

  /** Picks tokens one by one, each from the cache of those before. */
  async function continuation(sequence, tokens, count, sampler = samplerWith()) {
    const picked = [await sequence.step(tokens, sampler)];
    while (picked.length < count) picked.push(await sequence.step(picked.slice(-1), sampler));
    return picked;
  }

  async function uncachedScores() {
    await other.rewind(0);
    return nearly(await other.score([...head, ...tail], ending));
  }

  describe("tokenizer", () => {
    it.each(["plain words", "  spaces , kept .\n\n\t", "🐹👩‍👩‍👧 沙鼠 スナネズミ 저빌"])(
      "gives back %j",
      (text) => {
        expect(decode(encode(text))).toBe(text);
      },
    );

    it("spells its markers, and knows which ends a turn", () => {
      const { tokenizer } = runtime();
      for (const [spelling, token] of tokenizer.markers) expect(decode([token])).toBe(spelling);
      expect(tokenizer.isEnd(tokenizer.markers.get("<|im_end|>"))).toBe(true);
      expect(head.some((token) => tokenizer.isEnd(token))).toBe(false);
    });

    it("lists the longer tokens that start as one does", () => {
      const longer = runtime()
        .tokenizer.extensions(encode('"')[0])
        .map((token) => decode([token]));
      expect(longer).toContain('":');
      for (const text of longer) expect(text).toMatch(/^"./s);
    });
  });

  describe("sequence", () => {
    it("holds the tokens that it has evaluated, and not the one just picked", async () => {
      await one.feed(head);
      await one.step(tail, samplerWith());
      expect(one.tokens).toEqual([...head, ...tail]);
    });

    it("picks the same tokens from its cache as from scratch", async () => {
      await one.feed(head);
      const cached = await continuation(one, tail, 12);
      for (const [index, token] of cached.entries()) {
        await other.rewind(0);
        expect(await other.step([...head, ...tail, ...cached.slice(0, index)], samplerWith())).toBe(token);
      }
    });

    it("takes a batch between two picks", async () => {
      const sampler = samplerWith();
      await one.step(head, sampler);
      await one.feed(detour);
      const picked = await one.step(tail, sampler);
      expect(one.tokens).toEqual([...head, ...detour, ...tail]);
      expect(picked).toBe(await other.step(one.tokens, samplerWith()));
    });

    it("picks at each place of a draft what a step would, and holds the whole draft", async () => {
      const picked = [];
      await one.verify(head, tail, samplerWith(), async (place, pick) => {
        picked[place] = await pick();
      });
      expect(one.tokens).toEqual([...head, ...tail]);
      const stepped = [await other.step(head, samplerWith())];
      for (const token of tail) stepped.push(await other.step([token], samplerWith()));
      expect(picked).toEqual(stepped);
    });

    it("passes on the error of a draft's visitor, and works afterwards", async () => {
      const failure = new Error("stop");
      await expect(one.verify(head, tail, samplerWith(), () => Promise.reject(failure))).rejects.toBe(
        failure,
      );
      await one.rewind(0);
      expect(await one.score([...head, ...tail], ending)).toEqual(await uncachedScores());
    });

    it("scores a batch as it scores token by token, and by what came before", async () => {
      const single = await one.score([...head, ...tail], ending.slice(0, 1));
      for (let at = 1; at < ending.length; at++)
        single.push(...(await one.score([ending[at - 1]], [ending[at]])));
      expect(single).toEqual(await uncachedScores());
      expect(other.tokens).toEqual([...head, ...tail, ...ending.slice(0, -1)]);

      await one.rewind(0);
      expect(await one.score([...detour, ...tail], ending)).not.toEqual(await uncachedScores());
    });

    it("scores with log-probabilities, of which the greedy pick has the highest", async () => {
      const greedy = await one.step(head, samplerWith());
      const chances = [];
      for (const token of new Set([greedy, ...ending])) {
        await other.rewind(0);
        chances.push(Math.exp((await other.score(head, [token]))[0]));
      }
      expect(Math.max(...chances)).toBe(chances[0]);
      expect(Math.min(...chances)).toBeGreaterThan(0);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeLessThan(1);
    });

    it("forgets a detour when it rewinds to a checkpoint, as often as asked", async () => {
      await one.feed(head);
      await one.checkpoint("turn");
      for (let round = 0; round < 2; round++) {
        await one.feed(detour);
        await one.rewind(head.length);
        expect(one.tokens).toEqual(head);
      }
      expect(await one.score(tail, ending)).toEqual(await uncachedScores());
    });

    it("rewinds to the length asked, or else to the checkpoint before it", async () => {
      const kept = [...head, ...tail.slice(0, 3)];
      await one.feed(head);
      await one.checkpoint("turn");
      await one.feed([...tail.slice(0, 3), ...detour]);
      await one.rewind(kept.length);
      expect(one.tokens).toEqual(one.needsCheckpoints ? head : kept);
      const rest = [...head, ...tail].slice(one.tokens.length);
      expect(await one.score(rest, ending)).toEqual(await uncachedScores());
    });

    it("keeps a prefix checkpoint through any number of turns", async () => {
      await one.feed(head);
      await one.checkpoint("prefix");
      for (const token of detour) {
        await one.feed([token]);
        await one.checkpoint("turn");
      }
      await one.rewind(head.length);
      expect(one.tokens).toEqual(head);
      expect(await one.score(tail, ending)).toEqual(await uncachedScores());
    });

    it("never returns to a checkpoint of tokens that it has dropped", async () => {
      await one.feed([...detour, ...tail].slice(0, head.length));
      await one.checkpoint("prefix");
      await one.rewind(0);
      await one.feed([...head, ...detour]);
      await one.rewind(head.length);
      const rest = [...head, ...tail].slice(one.tokens.length);
      expect(await one.score(rest, ending)).toEqual(await uncachedScores());
    });

    it("copies another's tokens and checkpoints, and leaves that one as it was", async () => {
      const expected = await uncachedScores();
      await other.rewind(0);
      await other.feed(head);
      await other.checkpoint("prefix");
      await other.feed(tail.slice(0, -1));
      await one.feed(detour);
      await one.copy(other);
      expect(one.tokens).toEqual(other.tokens);
      expect(await one.score(tail.slice(-1), ending)).toEqual(expected);
      await one.rewind(head.length);
      expect(one.tokens).toEqual(head);
      expect(await one.score(tail, ending)).toEqual(expected);
      expect(await other.score(tail.slice(-1), ending)).toEqual(expected);
    });

    it("samples by its seed", async () => {
      const sample = async (seed) => {
        await one.rewind(0);
        return continuation(one, head, 12, samplerWith({ temperature: 1, seed }));
      };
      const first = await sample(1);
      expect(await sample(1)).toEqual(first);
      expect(await sample(2)).not.toEqual(first);
    });

    it("avoids a token that is penalised", async () => {
      const greedy = await one.step(head, samplerWith());
      const sampler = samplerWith({ repeatPenalty: 100, recent: () => [greedy] });
      expect(await other.step(head, sampler)).not.toBe(greedy);
    });
  });

  describe("matcher", () => {
    async function wholeText(sampler) {
      const picked = [await one.step(head, sampler)];
      while (!runtime().tokenizer.isEnd(picked.at(-1)))
        picked.push(await one.step(picked.slice(-1), sampler));
      return decode(picked.slice(0, -1));
    }
    const end = () => runtime().tokenizer.markers.get("<|im_end|>");

    it("allows what the grammar does, and the end only once it is met", async () => {
      const matcher = await runtime().matcher(grammarOf(choice("yes", "no")));
      expect(matcher.allows(encode("x")[0])).toBe(false);
      for (const token of encode("yes")) {
        expect([matcher.allows(token), matcher.allows(end())]).toEqual([true, false]);
        matcher.accept(token);
      }
      expect([matcher.allows(encode("no")[0]), matcher.allows(end())]).toEqual([false, true]);
    });

    it("clones into one that moves on its own", async () => {
      const [[a], [b], [c]] = ["a", "b", "c"].map(encode);
      const matcher = await runtime().matcher(grammarOf("abc"));
      matcher.accept(a);
      const clone = matcher.clone();
      clone.accept(b);
      expect([matcher.allows(b), matcher.allows(c)]).toEqual([true, false]);
      expect([clone.allows(b), clone.allows(c)]).toEqual([false, true]);
    });

    it("admits only well-formed UTF-8", async () => {
      const matcher = await runtime().matcher(grammarOf(repeat(charsExcept("\u0000\u07FF"), 100, 100)));
      const sampler = samplerWith({ temperature: 5, matcher: () => matcher });
      expect(await wholeText(sampler)).toMatch(/^[^\uFFFD]{100}$/u);
    });

    it("binds a step's pick, through the parts of a character too", async () => {
      const matcher = await runtime().matcher(grammarOf(chars("09"), "🐹沙"));
      expect(await wholeText(samplerWith({ matcher: () => matcher }))).toMatch(/^\d🐹沙$/u);
    });
  });
}

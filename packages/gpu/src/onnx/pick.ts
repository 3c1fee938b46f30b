import { GerbilError } from "@gerbil/core";
import type { Sampler } from "@gerbil/core/internal";
import type { Logits, Shortlist } from "./logits.ts";
import type { OnnxTokenizer } from "./tokenizer.ts";

/** With no `topK`, tokens less likely than this many others are left out all the same. */
const mostCandidates = 1000;
/** The state of each sampler's random stream. */
const streams = new WeakMap<Sampler, number>();

/** A token, and its logit after penalties. */
interface Candidate {
  token: number;
  logit: number;
}

type Allows = (token: number) => boolean;

/** Picks a token for a place that the sampler's grammar allows, and moves the grammar past it. */
export async function pick(
  logits: Logits,
  place: number,
  sampler: Sampler,
  tokenizer: OnnxTokenizer,
): Promise<number> {
  const { temperature, topK } = sampler;
  const matcher = sampler.matcher();
  const allows: Allows = (token) => (matcher ? matcher.allows(token) : tokenizer.bytes(token).length > 0);
  const count = temperature === 0 ? 1 : Math.min(topK || mostCandidates, mostCandidates);
  const candidates =
    fromShortlist(await logits.shortlist?.(place), count, sampler, allows) ??
    fromAll(await logits.all(place), count, sampler, allows);
  if (candidates.length === 0)
    throw new GerbilError(
      "runtime_failed",
      "The model gave no usable token. Try another dtype, or a simpler schema.",
    );
  const { token } = candidates.length === 1 ? (candidates[0] as Candidate) : draw(candidates, sampler);
  matcher?.accept(token);
  return token;
}

const penalise = (logit: number, { repeatPenalty, presencePenalty = 0 }: Sampler): number =>
  Math.fround((logit > 0 ? logit / repeatPenalty : logit * repeatPenalty) - presencePenalty);

/** What `fromAll` would give, or undefined if a token that is not on the list could be among that. */
function fromShortlist(
  list: Shortlist | undefined,
  count: number,
  sampler: Sampler,
  allows: Allows,
): Candidate[] | undefined {
  if (!list) return undefined;
  const recent = new Set(sampler.recent());
  // A penalty can be set to favour the recent tokens.
  const floor = recent.size > 0 ? Math.max(list.floor, penalise(list.floor, sampler)) : list.floor;
  const ranked = list.tokens
    .map((token, index) => {
      const logit = list.logits[index] as number;
      return { token, logit: recent.has(token) ? penalise(logit, sampler) : logit };
    })
    .filter(({ logit }) => logit > floor)
    .sort((a, b) => b.logit - a.logit || a.token - b.token);
  const best: Candidate[] = [];
  for (const candidate of ranked) if (allows(candidate.token) && best.push(candidate) === count) return best;
  return undefined;
}

/** The `count` likeliest allowed tokens, in order. It changes `logits`. */
function fromAll(logits: Float32Array, count: number, sampler: Sampler, allows: Allows): Candidate[] {
  for (const token of new Set(sampler.recent())) logits[token] = penalise(logits[token] as number, sampler);
  // Under a grammar the likeliest token is usually allowed, and then no other has to be tried.
  const [likeliest] = count === 1 ? highest(logits, 1, () => true) : [];
  const tokens = likeliest !== undefined && allows(likeliest) ? [likeliest] : highest(logits, count, allows);
  return tokens.map((token) => ({ token, logit: logits[token] as number }));
}

/** The likeliest allowed tokens, in order. Only a token that would be among them is tested. */
function highest(logits: Float32Array, count: number, allows: Allows): number[] {
  const best: number[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (let token = 0; token < logits.length; token++) {
    const logit = logits[token] as number;
    if (!(logit > floor) || !allows(token)) continue;
    best.splice(best.findLastIndex((other) => (logits[other] as number) >= logit) + 1, 0, token);
    if (best.length > count) best.pop();
    if (best.length === count) floor = logits[best.at(-1) as number] as number;
  }
  return best;
}

/** In llama.cpp's order: `topP` and `minP` cut before the temperature applies. */
function draw(candidates: readonly Candidate[], sampler: Sampler): Candidate {
  const weights = candidates.map(({ logit }) => Math.exp(logit - (candidates[0] as Candidate).logit));
  const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
  let wanted = sampler.topP * sum(weights);
  const kept: number[] = [];
  for (const weight of weights) {
    if (kept.length > 0 && (wanted <= 0 || weight < sampler.minP)) break;
    kept.push(weight ** (1 / sampler.temperature));
    wanted -= weight;
  }
  let left = random(sampler) * sum(kept);
  const index = kept.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return candidates[Math.max(0, index)] as Candidate;
}

/** A counter through a 32-bit mixing function, since `Math.random` takes no seed. */
function random(sampler: Sampler): number {
  const state = ((streams.get(sampler) ?? sampler.seed) + 0x9e3779b9) | 0;
  streams.set(sampler, state);
  const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return ((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32;
}

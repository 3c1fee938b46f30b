/** The most tokens of a shortlist. */
export const shortlistTokens = 64;
/** A shortlist in 32-bit words: its length, its floor, its tokens and their logits. */
export const shortlistWords: number = 2 + 2 * shortlistTokens;

/**
 * Reduces the logits of a place in one workgroup. `request` holds the number of the first logit, the vocabulary's size,
 * whether the logits are 16-bit floats, and then a token to score for each place.
 */
export const logitsShader: string = /* wgsl */ `
struct Request { first: u32, width: u32, halves: u32, tokens: array<u32> }

@group(0) @binding(0) var<storage, read> logits: array<u32>;
@group(0) @binding(1) var<storage, read> request: Request;
@group(0) @binding(2) var<storage, read_write> result: array<u32>;

const lanes = 256u;
const most = ${shortlistTokens}u;
const lowest = -3e38f;

fn logit(place: u32, token: u32) -> f32 {
  let at = request.first + place * request.width + token;
  if (request.halves == 0u) { return bitcast<f32>(logits[at]); }
  return unpack2x16float(logits[at / 2u])[at % 2u];
}

var<workgroup> bestLogits: array<vec4f, lanes>;
var<workgroup> bestTokens: array<vec4u, lanes>;

// Each lane finds the best four of its tokens. Any token above the highest fourth is then among the lanes' best three.
@compute @workgroup_size(lanes)
fn shortlist(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  var best = vec4f(lowest);
  var tokens = vec4u();
  for (var token = lane; token < request.width; token += lanes) {
    let value = logit(group.x, token);
    if (value > best.w) {
      let above = vec4f(value) > best;
      let shifts = vec4(false, above.xyz);
      best = select(best, select(vec4f(value), best.xxyz, shifts), above);
      tokens = select(tokens, select(vec4u(token), tokens.xxyz, shifts), above);
    }
  }
  bestLogits[lane] = best;
  bestTokens[lane] = tokens;
  workgroupBarrier();

  var bound = lowest;
  for (var other = 0u; other < lanes; other++) { bound = max(bound, bestLogits[other].w); }
  let start = group.x * ${shortlistWords}u;
  for (var own = 0u; own < 3u && best[own] > bound; own++) {
    let value = vec4f(best[own]);
    var rank = 0u;
    for (var other = 0u; other < lanes; other++) {
      let ties = (bestLogits[other] == value) & (bestTokens[other] < vec4u(tokens[own]));
      rank += dot(vec4u((bestLogits[other] > value) | ties), vec4u(1u));
    }
    if (rank < most) {
      result[start + 2u + rank] = tokens[own];
      result[start + 2u + most + rank] = bitcast<u32>(best[own]);
    }
    if (rank == most) { result[start + 1u] = bitcast<u32>(best[own]); }
  }
  if (lane == 0u) {
    var count = 0u;
    for (var other = 0u; other < lanes; other++) { count += dot(vec4u(bestLogits[other] > vec4f(bound)), vec4u(1u)); }
    result[start] = min(count, most);
    if (count <= most) { result[start + 1u] = bitcast<u32>(bound); }
  }
}

var<workgroup> sums: array<vec2f, lanes>;

// Adds sums of exponentials, each given as its highest exponent and the sum relative to that.
fn add(a: vec2f, b: vec2f) -> vec2f {
  let highest = max(a.x, b.x);
  return vec2f(highest, a.y * exp(max(a.x - highest, -80f)) + b.y * exp(max(b.x - highest, -80f)));
}

@compute @workgroup_size(lanes)
fn score(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  var sum = vec2f(lowest, 0f);
  for (var token = lane; token < request.width; token += lanes) { sum = add(sum, vec2f(logit(group.x, token), 1f)); }
  sums[lane] = sum;
  workgroupBarrier();
  if (lane == 0u) {
    for (var other = 1u; other < lanes; other++) { sum = add(sum, sums[other]); }
    result[group.x] = bitcast<u32>(logit(group.x, request.tokens[group.x]) - sum.x - log(sum.y));
  }
}
`;

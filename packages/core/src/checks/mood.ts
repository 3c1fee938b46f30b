import { termsOf } from "../search/terms.ts";
import { holds } from "./step-values.ts";

// How a message speaks of an action, by the grammar around it. It knows English, and other languages' negations.

/** `past` tells of something that happened, without naming the action. `unclear` has only a question mark to go by. */
export type Mood =
  "request" | "statement" | "past" | "unclear" | "question" | "report" | "hypothetical" | "refusal";

const opening =
  /^(?:(?:ok|okay|so|and|then|now|also|just|hi|hey|oh|um|well|actually|fyi|btw|but|first|yes)\b[\s,]*)+/;
const polite =
  /^(?:please|pls|kindly|let's|lets|(?:can|could|would|will|won't|can't|couldn't) (?:you|u|we|someone)\b(?! (?:tell|explain|say|know|need|think))|(?:can|could|may) i\b|do you mind|(?:is it|would it be) possible|any chance|how about|why (?:not|don't you))|\b(?:please|pls)\b|\bif you (?:could|can|would)\b/;
const interrogative =
  /^(?:what|whats|which|who|whos|whose|when|where|why|how|is|are|was|were|am|did|does|do(?= (?:i|you|we|they)\b)|has|have(?= (?:i|you|we|they)\b)|should|would|will|can|could)\b/;
const explaining =
  /\b(?:explain|wonder(?:ing)?|curious|(?:tell me|know|ask) (?:what|how|why|who|when|where|whether|if))\b/;
const negation = /\b(?:not|never|dont|no need|no longer|nobody|without|avoid|stop)\b|n't\b/;
const notNegated =
  /\b(?:don't|do not|dont) (?:(?:let me )?forget|hesitate)|^why (?:not|don't you)|^(?:won't|can't|couldn't) you/;
const forbidding =
  /^(?:please )?(?:don't|dont|do not|never|no need|there's no need|(?:we|you|i) (?:should not|shouldn't|must not|mustn't))\b/;
/** Another language's negation, at the start of a message or of its only clause. */
const otherNegation =
  /^(?:por favor,? )?(?:no|non|não) (?!problem|worries|more|longer|one|it|i\b|that)\p{L}|\bn(?:e |')\p{L}+(?: \p{L}+)? (?:pas|jamais)\b|\b(?:nicht|niet|inte|ikke|nunca)\b|(?:^| )(?:не|nie) |不要|(?:^|请|請|先|万)[别別]|ないで|지 마/u;
const english = /\b(?:the|my|is|to|of)\b/;
const conditional =
  /\b(?:if(?! you (?:could|can|would))|suppose|supposing|imagine|once|whether|might|maybe|perhaps|thinking|considering|almost|nearly)\b/;
const wish = /\b(?:want|need|like|should|must|have to|get|be|can)\b/;
const subject = /\b(?:i|we|he|she|they|you|someone|somebody)(?:'ve| have| has| had)?(?: just| already)? $/;
/** A clause that takes back what came before. */
const retraction =
  /^(?:(?:no|nah|wait|hmm+|just|please) )*(?:never ?mind|forget (?:it|that)|scratch that|on second thoughts?(?: don't| no)?|leave it|not yet|don't)(?: for now| as it is| be| alone| though| then)?\W*$/;
const keeping =
  /^(?:please )?(?:keep|leave)\b.*\b(?:open|active|alone|running|untouched|as (?:it|they) (?:is|are))\W*$/;
const agreeing =
  /^(?:y(?:es|eah|ep|up)?|sure|ok(?:ay)?|please do|do it|go ahead|correct|right|s[ií]m?|oui|ja)(?!\p{L})(?!.*(?:\b(?:but|not|no|never|wait|hold|stop|later|forget|actually|instead|cancel (?:that|this))\b|n['’]t\b|\bdont\b|\?))/iu;
const assent =
  /^(?:(?:y(?:es|eah|ep|up)?|sure|ok(?:ay)?|please|do(?: it| that| so)?|go ahead|correct|right|exactly|confirm(?:ed)?|that['’]?s (?:it|right|correct)|thanks|thank you|s[ií]m?|oui|ja)(?:[\s,.!]+|$)){1,5}$/iu;
const bygone = /\b(?:ago|yesterday|earlier|last (?:night|week|month|year|time)|thanks? (?:you )?for)\b/;
/** A clause that ends as "sort it out" does. */
const pointing = /^\p{L}+ (?:it|that|them)\b/u;
const determiner = /^(?:an?|the|my|our|your|some(?:thing)?|all|about|what|how)\b/;
const irregular: Readonly<Record<string, string>> = Object.fromEntries(
  `sent:send paid:pay made:make bought:buy sold:sell froze:freeze frozen:freeze wrote:write written:write ran:run took:take
  gave:give lent:lend withdrew:withdraw built:build told:tell`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);

interface Clause {
  text: string;
  /** Whether its sentence asks for information. */
  asks: boolean;
}

/** How a message speaks of the action that these terms name. One clause that requests it is enough. */
export function moodOf(message: string, actions: readonly string[]): Mood {
  const clauses = clausesOf(message);
  const moods = clauses.map((clause) => moodInClause(clause, actions));
  const last = moods.findLastIndex(Boolean);
  if (clauses.slice(last + 1).some(({ text }) => retraction.test(text))) return "refusal";
  if (moods[last] === "refusal" && !moods.includes("request")) return "refusal";
  const named = (["request", "statement"] as const).find((mood) => moods.includes(mood)) ?? moods[last];
  if (named) return named;

  const has = (pattern: RegExp): boolean => clauses.some(({ text }) => pattern.test(text));
  const forbids = (text = ""): boolean => forbidding.test(text) && !notNegated.test(text);
  // After another clause, a prohibition may be about something else.
  if (forbids(clauses[0]?.text) || has(/\bno need\b/) || keeping.test(clauses[0]?.text ?? ""))
    return "refusal";
  // In "No me gusta, reembólsalo" the negation is the reason, and the last clause the request.
  const final = clauses.findLast(({ text }) => text.split(" ").length > 2) ?? clauses[0];
  if (otherNegation.test(final?.text ?? "") && !has(english)) return "refusal";
  if (clauses.some(({ text, asks }) => polite.test(text) && !asks)) return "request";
  if (clauses.some(({ asks }) => asks)) return "question";
  if (conditional.test(clauses[0]?.text ?? "")) return "hypothetical";
  const wishes = has(/\b(?:want|need|like|love|should|must|please)\b/);
  if (
    !wishes &&
    /^(?:(?:i|we|he|she|they) (?:had|was|were|went)|(?:(?:i|we|he|she|they) )?(?:paid|spent|bought|sold|\p{L}{2,}[^e]ed)) /u.test(
      clauses[0]?.text ?? "",
    ) &&
    !has(pointing)
  )
    return "past";
  if (has(/\balready \p{L}+ed\b/u)) return "report";
  return has(bygone) && !has(pointing) ? "past" : /[?？؟]\s*$/.test(message) ? "unclear" : "statement";
}

/** Whether a message asks for information, and for nothing else. */
export function isQuestion(message: string): boolean {
  return ["question", "unclear"].includes(moodOf(message, []));
}

/** Whether a message makes its request depend on a fact, as in "If it is above 30, open the vent". */
export function hasCondition(message: string): boolean {
  return /(?:^|[.!?,]\s+|\bonly )if (?!you\b|possible|so\b|not\b|(?:that|it)(?:'s| is) (?:ok|all|fine|not too|no |possible))/i.test(
    message.replace(/["“][^"”]*["”]|:.*/gs, ""),
  );
}

/** Whether a message says yes. */
export function agrees(message: string): boolean {
  return agreeing.test(message);
}

/** Whether a message says yes, and nothing else. */
export function onlyAgrees(message: string): boolean {
  return agrees(message) && assent.test(message.trim());
}

/** Whether a message has a value only in clauses that refuse the action, as in "Delete 3, but don't delete 4". */
export function refusesFor(message: string, actions: readonly string[], value: string): boolean {
  const having = clausesOf(message).filter(({ text }) => holds(text, value.toLowerCase()));
  return (
    having.length > 0 &&
    having.every(
      (clause) => moodInClause(clause, actions) === "refusal" || /^(?:keep|leave)\b/.test(clause.text),
    )
  );
}

/** Whether a message is one command to give the user something, with two objects as in "Sing me a song". */
export function asksToBeGiven(message: string): boolean {
  const [verb, receiver = "", next = ""] = commandWords(message);
  return Boolean(verb) && /^(?:me|us)$/.test(receiver) && determiner.test(next);
}

/** The term of a message's first verb, after its polite opening, if it is one clause. */
export function soleCommand(message: string): string | undefined {
  const [verb = "", particle = ""] = commandWords(message);
  return /^(?:out|in|off|rid)$/.test(particle) ? undefined : termsOf(verb)[0];
}

/** The words of a message after its polite opening, or none if it has several clauses. */
function commandWords(message: string): string[] {
  const [clause, second] = clausesOf(message).filter(({ text }) => !/^(?:please|pls|thanks?)\W*$/.test(text));
  const words = (clause?.text ?? "")
    .replace(polite, "")
    .replace(/\b(?:please|just)\b/, "")
    .trim()
    .split(" ");
  return second ? [] : words;
}

function clausesOf(message: string): Clause[] {
  const plain = message
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/"[^"\n]*"|“[^”\n]*”/g, "it");
  return plain.split(/(?<=[.!?;…])\s+|\n/).flatMap((sentence) => {
    let asks = false;
    return sentence
      .split(/[,:]\s+|\s[-–—]\s|\s(?=(?:but|so|then|and)\s)/)
      .map((part) => part.trim().replace(opening, ""))
      .filter(Boolean)
      .map((text) => {
        const isPolite =
          polite.exec(text)?.index === 0 && !explaining.test(text.replace(/wonder\w* if you/, ""));
        const inquires = interrogative.test(text) || explaining.test(text.replace(/wonder\w* if you/, ""));
        asks = !isPolite && (inquires || (asks && sentence.endsWith("?")));
        return { text, asks };
      });
  });
}

function moodInClause({ text, asks }: Clause, actions: readonly string[]): Mood | undefined {
  const verb = [...text.matchAll(/\p{L}+/gu)].find(([word]) =>
    termsOf(
      Object.hasOwn(irregular, word) ? (irregular[word] as string) : word.replace(/(?<=l)l(?=ed$|ing$)/, ""),
    ).some((term) => actions.includes(term)),
  );
  if (!verb) return undefined;
  // In "I can't log in please reset it", the request starts anew.
  const before = text
    .slice(0, verb.index)
    .replace(/^.+ (?=(?:please|pls|can you|could you) )|^if .*\b(?:late|possible|trouble|okay|ok|can) $/, "");
  if (notNegated.test(before)) return "request";
  if (negation.test(before) || (!english.test(text) && otherNegation.test(text))) return "refusal";
  if (conditional.test(before)) return "hypothetical";
  if (asks) return "question";
  const isPast = (verb[0].endsWith("ed") && !actions.includes(verb[0])) || Object.hasOwn(irregular, verb[0]);
  if (polite.test(before) || wish.test(before)) return "request";
  if (isPast || subject.test(before) || /\b(?:for|about|after|already) (?:the )?$/.test(before))
    return "report";
  if (before === "") return /ing$/.test(verb[0]) ? "statement" : "request";
  return bygone.test(text) ? "past" : "statement";
}

import { actionsOf, suits } from "../checks/actions.ts";
import { soleCommand } from "../checks/mood.ts";
import { Mentions } from "../mentions/mentions.ts";
import { toolTerms } from "../mentions/roles.ts";
import { openExchanges, situationOf } from "../mentions/situation.ts";
import type { ModelRequest } from "../model/model.ts";
import { termsOf } from "../search/terms.ts";

const maxCharacters = 1000;

/**
 * Whether the calls so far have succeeded, and account for every word and number of the request, so that no other can be
 * due. A system prompt or an open question may call for more than the request says.
 */
export function isCarriedOut({ messages, tools, sideEffects }: ModelRequest): boolean {
  const situation = situationOf(messages);
  const { request, steps, system } = situation;
  if (steps.length === 0 || steps.some(({ failed }) => failed)) return false;
  if (system || openExchanges(situation).length > 0 || request.length > maxCharacters) return false;
  const mentions = new Mentions(request);
  const places = steps.flatMap(({ args }) =>
    Object.values(args ?? {})
      .flat()
      .map((value) => mentions.find(value)),
  );
  // A value from elsewhere may be the first of several.
  if (places.includes(undefined)) return false;
  mentions.take(places.filter((place) => place !== undefined));
  const used = tools.filter(({ name }) => steps.some((step) => step.name === name));
  const beyondNames = mentions.leftOver(used.flatMap((tool) => [...termsOf(tool.name), ...actionsOf(tool)]));
  const verb = soleCommand(request) ?? "";
  const explained = used.flatMap((tool) => [
    ...toolTerms(tool),
    ...actionsOf(tool),
    ...(suits(verb, tool, { sideEffects }) ? [verb] : []),
  ]);
  return (
    mentions.numbers.every((number) => !mentions.isFree(number)) &&
    mentions.leftOver(explained).length === 0 &&
    !tools.some(({ name }) => termsOf(name).some((term) => beyondNames.includes(term)))
  );
}

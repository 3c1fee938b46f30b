import { choice, type GrammarBuilder, type GrammarNode, repeat, sequence } from "../grammar/grammar.ts";
import { JsonGrammar } from "../grammar/json-grammar.ts";
import { unorderedMembers } from "../grammar/members.ts";
import type { ToolSpec } from "../model/model.ts";

/** The functions of `grammar`. */
interface GrammarParts {
  /** Matches the parts one after another. */
  sequence: typeof sequence;
  /** Matches any one of the parts. */
  choice: typeof choice;
  /** Matches a part several times. */
  repeat: typeof repeat;
  /** Matches a tool's arguments as a JSON object, with the required ones first. */
  arguments(tool: ToolSpec, builder: GrammarBuilder): GrammarNode;
}

/**
 * The functions that a custom Format builds its grammar with. A string that is passed to one matches itself.
 */
export const grammar: GrammarParts = {
  sequence,
  choice,
  repeat,
  arguments: ({ parameters }, builder) => new JsonGrammar(builder, parameters).arguments(),
};

/** As `grammar.arguments`, in whichever order the model writes them. */
export function unorderedArguments({ parameters }: ToolSpec, builder: GrammarBuilder): GrammarNode {
  return new JsonGrammar(builder, parameters).arguments(unorderedMembers);
}

/** One item or more, with a separator between them. */
export function separated(item: GrammarNode, separator: string, builder: GrammarBuilder): GrammarNode {
  const shared = builder.share(item);
  return sequence(shared, repeat(sequence(separator, shared)));
}

import { choice, repeat, sequence } from "../grammar/grammar.ts";
import { JsonGrammar, spacedJson } from "../grammar/json-grammar.ts";
import { readBareCalls } from "../parsing/json-calls.ts";
import { plainMessages } from "./conversation.ts";
import type { Format } from "./format.ts";

export const json: Format = {
  name: "json",
  suits: () => false,
  syntax: { openers: ['{"tool"'], closers: [], read: readBareCalls },
  render: ({ messages, thinking }, template) =>
    template.render(
      plainMessages(messages, template, (c) => spacedJson(c)),
      { thinking, sharedMessages: 0 },
    ),
  grammar: (first, _later, builder) =>
    sequence(
      ": ",
      choice(
        ...first.map(({ name, parameters }) =>
          sequence(
            `${JSON.stringify(name)}, "params": `,
            new JsonGrammar(builder, parameters).arguments(),
            "}",
          ),
        ),
      ),
      repeat("x", 0, 0),
    ),
};

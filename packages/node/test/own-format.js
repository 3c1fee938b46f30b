import { grammar, readLiteral, renderConversation } from "@gerbil/core";

const write = (calls) => calls.map(({ name, args }) => `<run>${name} ${JSON.stringify(args)}</run>`).join("");

export default {
  name: "run",
  syntax: {
    openers: ["<run>"],
    closers: ["</run>"],
    read(reply, start) {
      const from = start + "<run>".length;
      const [name] = reply.slice(from).match(/^\S*/);
      const { value: args, problem, end } = readLiteral(reply, from + name.length);
      return {
        events: [problem ? { type: "malformed-call", name, problem } : { type: "call", name, args }],
        end,
      };
    },
  },
  render: (request, template) => renderConversation(request, template, write),
  grammar: (tools, builder) =>
    grammar.choice(
      ...tools.map((tool) => grammar.sequence(`${tool.name} `, grammar.arguments(tool, builder), "</run>")),
    ),
};

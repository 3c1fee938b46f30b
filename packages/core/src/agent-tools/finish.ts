import { GerbilError } from "../errors.ts";
import type { JsonSchema } from "../schema/json-schema.ts";
import { type Schema, toSchema } from "../schema/schema.ts";
import { type AgentTool, defineTool } from "../tools/tool.ts";
import { withTraits } from "../tools/traits.ts";

/** A schema whose references still hold when it stands at `pointer` in another. */
function movedTo(pointer: string, schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "$ref" && typeof value === "string" ? value.replace(/^#/, pointer) : value,
  );
}

function finishWith(output: Schema | undefined): AgentTool {
  const result = {
    description: "The final result",
    ...(output && movedTo("#/properties/result", output.json)),
  };
  const tool = defineTool({
    name: "finish",
    description: "Finish the task with its result",
    permission: "restricted",
    parameters: { type: "object", properties: { result }, required: ["result"] },
    async execute(args) {
      const checked = await output?.parse(args.result);
      if (checked?.problem)
        throw new GerbilError("invalid_output", `The result is invalid: ${checked.problem}.`);
      return args.result;
    },
  });
  return withTraits(tool, {
    ends: true,
    forAgent: (agent) => (agent.output === undefined ? tool : finishWith(toSchema(agent.output))),
  });
}

/** `finish`: ends the task. Its argument has the agent's output schema, so that the grammar holds the model to it. */
export function finish(): AgentTool {
  return finishWith(undefined);
}

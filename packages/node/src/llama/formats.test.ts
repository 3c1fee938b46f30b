import { describe } from "vitest";
import { formatContract } from "../../../core/test/format-contract.ts";
import { realTemplate } from "../../test/real-templates.ts";

describe.each([
  { format: "qwen-xml", template: "Qwen3.5-4B" },
  { format: "qwen-xml", template: "Qwen3-Coder" },
  { format: "hermes", template: "Qwen-Qwen3-0.6B" },
  { format: "hermes", template: "Qwen-Qwen2.5-7B-Instruct" },
])("$format with the $template template", ({ format, template }) => {
  formatContract(format, realTemplate(template));
});

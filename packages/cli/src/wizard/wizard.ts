export { parseParameters } from "./parameters.ts";
export { nameProblem, saveTool, toolPath } from "./tool-file.ts";
export { skeleton, type ToolDraft } from "./tool-source.ts";
export { writeTool } from "./write-tool.ts";

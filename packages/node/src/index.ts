export type { FetchOptions, Progress } from "@gerbil/core";
export { LlamaEngine, type LlamaOptions } from "./llama-engine.ts";
export { listModels, type ModelListing, pullModel, removeModel } from "./models/manage.ts";
export type { ModelFile } from "./models/obtain.ts";
export { exportModel } from "./onnx/export-model.ts";
export type { LlamaInfo } from "./process/process-model.ts";
export { loadProject, type Project, type ProjectError, type ProjectOptions } from "./project/load-project.ts";
export type { ProjectAgent } from "./project/project-agent.ts";
export type { ProjectTool } from "./project/tool-file.ts";

import { createGerbil, toAISDKTools } from "@gerbil/adapters/ai-sdk";
import { WebGPUEngine } from "@gerbil/gpu";
import { generateText, jsonSchema, Output, stepCountIs, streamText } from "ai";

Object.assign(window, {
  createGerbil,
  toAISDKTools,
  WebGPUEngine,
  generateText,
  jsonSchema,
  Output,
  stepCountIs,
  streamText,
});

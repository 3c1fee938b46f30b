import { WebGPUEngine } from "gerbil/gpu";
import { classify } from "gerbil/skills";

Object.assign(window, { WebGPUEngine, classify });

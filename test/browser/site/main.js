import { isInBrowserCache, removeFromBrowserCache, WebGPUEngine } from "@gerbil/gpu";
import weather from "../../../.gerbil/tools/weather.tool.ts";

Object.assign(window, { WebGPUEngine, isInBrowserCache, removeFromBrowserCache, weather });
window.loadTools = () => import("@gerbil/tools");

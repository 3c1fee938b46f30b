export type { RemoteOptions } from "./options.ts";
export { RemoteEngine } from "./remote-engine.ts";

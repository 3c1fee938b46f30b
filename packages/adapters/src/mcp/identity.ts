import manifest from "../../package.json" with { type: "json" };

/** What Gerbil calls itself, to servers and to clients. */
export const identity: { name: string; version: string } = { name: "gerbil", version: manifest.version };

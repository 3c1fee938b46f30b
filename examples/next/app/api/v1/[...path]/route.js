// An OpenAI-style API as a Next.js route. Run it with `npx next dev -H 127.0.0.1` in examples/next.
import { createHandler } from "gerbil/http";

async function load() {
  // llama.cpp runs in a child process, from files that a bundler must leave where they are.
  const { LlamaEngine } = await import(/* webpackIgnore: true */ "gerbil/node");
  return LlamaEngine.create();
}

// A function, so that `next build` loads no model. On globalThis, so that a hot reload loads no second one.
function engine() {
  globalThis.gerbilEngine ??= load().catch((error) => {
    globalThis.gerbilEngine = undefined;
    throw error;
  });
  return globalThis.gerbilEngine;
}

const handler = createHandler({ engine, allowedHosts: ["localhost", "127.0.0.1"] });

export { handler as GET, handler as OPTIONS, handler as POST };

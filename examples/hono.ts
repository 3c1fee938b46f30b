// An OpenAI-style API inside a Hono app. Run it with `node examples/hono.ts`; PORT picks the port.
import { serve } from "@hono/node-server";
import { createHandler } from "gerbil/http";
import { LlamaEngine } from "gerbil/node";
import { Hono } from "hono";

const handler = createHandler({
  engine: await LlamaEngine.create(),
  allowedHosts: ["localhost", "127.0.0.1"],
});

const app = new Hono();
app.all("/ai/v1/*", (context) => handler(context.req.raw));

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT ?? 3000) }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}/ai/v1`),
);

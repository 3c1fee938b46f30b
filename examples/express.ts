// An OpenAI-style API inside an Express app. Run it with `node examples/express.ts`; PORT picks the port.
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import express from "express";
import { createHandler } from "gerbil/http";
import { LlamaEngine } from "gerbil/node";

const handler = createHandler({
  engine: await LlamaEngine.create(),
  allowedHosts: ["localhost", "127.0.0.1"],
});

const app = express();
// The handler reads the body itself, so it comes before any body parser.
app.use("/ai/v1", getRequestListener(handler, { overrideGlobalObjects: false }));
app.use(express.json());

const server = app.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/ai/v1`);
});

// Both ends of MCP: this file starts itself as a server, and a model calls that server's tool.
import { fileURLToPath } from "node:url";
import { defineTool } from "gerbil";
import { connectMcp, serveMcp } from "gerbil/mcp";
import { LlamaEngine } from "gerbil/node";
import { z } from "zod";

if (process.argv.includes("--serve")) {
  await serveMcp([
    defineTool({
      name: "count_stock",
      description: "Count how many of a product are in stock",
      parameters: z.object({ product: z.string() }),
      execute: ({ product }) => `There are 417 ${product} in stock.`,
    }),
  ]);
} else {
  const engine = await LlamaEngine.create();
  const server = await connectMcp({
    command: process.execPath,
    args: [fileURLToPath(import.meta.url), "--serve"],
  });
  try {
    const { text } = await engine.generateWithTools("How many umbrellas are in stock?", {
      tools: server.tools,
      // Imported tools need approval. A real program would ask its user here.
      approve({ tool, args }) {
        console.log(`Approving ${tool} ${JSON.stringify(args)}`);
        return true;
      },
    });
    console.log(text);
  } finally {
    await Promise.all([server.close(), engine.dispose()]);
  }
}

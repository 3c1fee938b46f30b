import {
  createMcpHandler,
  hostHeaderValidationResponse,
  isLegacyRequest,
  localhostAllowedHostnames,
  originValidationResponse,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { McpHandler } from "./serve.ts";
import type { ToolServer } from "./tool-server.ts";

const maxSessions = 100;

/**
 * Streamable HTTP in both protocol eras. The SDK would serve the 2025 one without sessions, and its clients could then
 * neither be asked for approval nor cancel a call.
 */
export function httpRoutes(
  tools: ToolServer,
  allowedHosts: readonly string[] = localhostAllowedHostnames(),
): McpHandler {
  const hosts = [...allowedHosts];
  const modern = createMcpHandler(() => tools.create(), { legacy: "reject" });
  /** The one that was used last comes last. */
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();

  const open = async (): Promise<WebStandardStreamableHTTPServerTransport> => {
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      async onsessioninitialized(id) {
        sessions.set(id, transport);
        // Many clients leave without ending their session.
        if (sessions.size > maxSessions) await sessions.values().next().value?.close();
      },
    });
    transport.onclose = () => void sessions.delete(transport.sessionId ?? "");
    await tools.create().connect(transport);
    return transport;
  };

  const handle = async (request: Request): Promise<Response> => {
    const refusal = hostHeaderValidationResponse(request, hosts) ?? originValidationResponse(request, hosts);
    if (refusal) return refusal;
    if (!(await isLegacyRequest(request))) return modern.fetch(request);
    const id = request.headers.get("mcp-session-id");
    if (id === null) return (await open()).handleRequest(request);
    const session = sessions.get(id);
    if (!session)
      return Response.json(
        {
          jsonrpc: "2.0",
          id: null,
          error: { code: -32001, message: "The session has ended. Start a new one." },
        },
        { status: 404 },
      );
    sessions.delete(id);
    sessions.set(id, session);
    return session.handleRequest(request);
  };

  return Object.assign(handle, {
    async close() {
      tools.close();
      await Promise.all([modern, ...sessions.values()].map((each) => each.close()));
    },
  });
}

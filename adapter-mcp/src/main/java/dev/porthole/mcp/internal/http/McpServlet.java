package dev.porthole.mcp.internal.http;

import static dev.porthole.mcp.internal.http.WebServer.send;
import static dev.porthole.mcp.internal.http.WebServer.sendJson;

import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.protocol.CallDispatcher;
import dev.porthole.mcp.internal.protocol.MalformedMessage;
import dev.porthole.mcp.internal.protocol.ProtocolCommon;
import dev.porthole.mcp.internal.protocol.SessionProtocolServer;
import dev.porthole.mcp.internal.protocol.StatelessProtocolServer;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.server.transport.HttpServletMcpTransport;
import io.modelcontextprotocol.server.McpAsyncServer;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.ProtocolVersions;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Sends each request to the SDK's transport for its generation, and serves health and metrics. */
final class McpServlet extends HttpServlet {
    private static final long serialVersionUID = 1;
    private static final String SESSION_HEADER = "Mcp-Session-Id";

    /** Lets a client of the generation without sessions name one in its configuration. */
    private static final String NAMED_SESSION_HEADER = "Porthole-Session";

    private static final List<String> CLASSIC_VERSIONS = List.of(
            ProtocolVersions.MCP_2024_11_05,
            ProtocolVersions.MCP_2025_03_26,
            ProtocolVersions.MCP_2025_06_18,
            ProtocolVersions.MCP_2025_11_25);

    private final transient ToolRegistry tools;
    private final transient Agents agents;
    private final transient SseClients sse;
    private final transient List<McpAsyncServer> servers;
    private final transient SdkThreads threads = new SdkThreads();
    private final HttpServletStreamableServerTransportProvider classic;
    private final HttpServletMcpTransport modern;

    McpServlet(ToolRegistry tools, Agents agents, Duration idle) {
        this.tools = tools;
        this.agents = agents;
        var calls = new CallDispatcher(tools, agents);
        sse = new SseClients(agents);
        classic = threads.adopt(HttpServletStreamableServerTransportProvider.builder()
                .jsonMapper(ErrorBodies.MAPPER)
                .mcpEndpoint("/mcp")
                .contextExtractor(McpServlet::contextOf)
                .sessionSweepInterval(Collections.max(List.of(idle, Duration.ofMinutes(1))))::build);
        modern = HttpServletMcpTransport.builder(StatelessProtocolServer.serve(calls, true))
                .jsonMapper(ProtocolCommon.MAPPER)
                .endpoint("/mcp")
                .contextExtractor(McpServlet::contextOf)
                .build();
        servers = List.of(
                SessionProtocolServer.serve(McpServer.async(classic), calls),
                SessionProtocolServer.serve(McpServer.async(sse), calls));
    }

    static McpTransportContext contextOf(HttpServletRequest request) {
        Map<String, Object> context = new HashMap<>();
        for (String key : List.of(CallDispatcher.CLIENT, CallDispatcher.REQUEST)) {
            Optional.ofNullable(request.getAttribute(key)).ifPresent(value -> context.put(key, value));
        }
        return McpTransportContext.create(context);
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws ServletException, IOException {
        switch (request.getMethod() + " " + request.getRequestURI()) {
            case "GET /health" ->
                sendJson(
                        response,
                        200,
                        Map.of("status", "ok", "clients", agents.count(), "browserStarted", agents.hasBrowser()));
            case "GET /metrics" ->
                send(response, 200, "text/plain; version=0.0.4", tools.metrics().text(agents.count()));
            case "GET /sse" -> sse.service(request, response);
            case "GET /mcp" -> {
                if (request.getHeader(SESSION_HEADER) == null) {
                    response.setHeader("Allow", "POST");
                    send(response, 405, "text/plain", "Only a session has a stream. Send each message by POST.\n");
                } else {
                    classic.service(request, response);
                }
            }
            case "DELETE /mcp" -> {
                agents.free(Objects.toString(request.getHeader(SESSION_HEADER), ""));
                classic.service(request, response);
            }
            case "POST /mcp", "POST /message" -> post(request, response);
            default -> send(response, 404, "text/plain", "There are /mcp, /sse with /message, /health and /metrics.\n");
        }
    }

    private void post(HttpServletRequest request, HttpServletResponse response) throws ServletException, IOException {
        byte[] body = request.getInputStream().readNBytes(ProtocolCommon.LARGEST + 1);
        if (body.length > ProtocolCommon.LARGEST) {
            send(response, 413, "text/plain", ProtocolCommon.TOO_LARGE + "\n");
            return;
        }
        JsonNode message = ProtocolCommon.peek(body);
        Optional<MalformedMessage> malformed = MalformedMessage.of(message).or(() -> wrongVersion(request, message));
        if (malformed.isPresent()) {
            sendJson(response, 400, malformed.get().replyTo(message));
            return;
        }
        Optional<MalformedMessage> unknown = MalformedMessage.ofUnknownTool(message, tools);
        // A client of the older transport reads its replies from its stream alone.
        if (unknown.isPresent() && request.getRequestURI().equals("/mcp")) {
            sendJson(response, 200, unknown.get().replyTo(message));
            return;
        }
        var again = new BufferedRequest(request, body);
        boolean older = request.getRequestURI().equals("/message");
        String sender = older ? request.getParameter("sessionId") : clientOf(request);
        // The SDK's classic server knows nothing of cancelling, and does not show a tool its request's id.
        Optional<String> cancelled = ProtocolCommon.cancelled(message);
        if (cancelled.isPresent()) {
            agents.cancel(sender + " " + cancelled.get());
            response.setStatus(202);
            return;
        }
        if (sender != null) {
            request.setAttribute(CallDispatcher.REQUEST, sender + " " + ProtocolCommon.idOf(message));
            // The older transport's id is not its session's, by which its client is known.
            request.setAttribute(CallDispatcher.CLIENT, older ? null : sender);
        }
        if (older) {
            sse.service(again, response);
        } else {
            (ProtocolCommon.isModern(message) ? modern : classic).service(again, response);
        }
    }

    /** The SDK checks this header for the modern generation alone. In {@code initialize} the version is still open. */
    private Optional<MalformedMessage> wrongVersion(HttpServletRequest request, JsonNode message) {
        String version = request.getHeader("MCP-Protocol-Version");
        if (version == null
                || CLASSIC_VERSIONS.contains(version)
                || !message.has("id")
                || ProtocolCommon.isModern(message)
                || message.path("method").asString("").equals("initialize")) {
            return Optional.empty();
        }
        return Optional.of(new MalformedMessage(
                ErrorCodes.INVALID_PARAMS,
                "Send an MCP-Protocol-Version of " + CLASSIC_VERSIONS
                        + ", or a later one that is also in params._meta."));
    }

    private static @Nullable String clientOf(HttpServletRequest request) {
        String session = request.getHeader(SESSION_HEADER);
        String named = request.getHeader(NAMED_SESSION_HEADER);
        return session != null || named == null ? session : "named:" + named;
    }

    @Override
    public void destroy() {
        modern.closeGracefully();
        servers.forEach(McpAsyncServer::close);
        threads.close();
    }
}

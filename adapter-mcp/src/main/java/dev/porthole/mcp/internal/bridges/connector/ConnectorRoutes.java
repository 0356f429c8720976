package dev.porthole.mcp.internal.bridges.connector;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.audit.Category;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.agent.CallTrace;
import dev.porthole.mcp.internal.http.WebServer;
import dev.porthole.mcp.internal.protocol.ProtocolCommon;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.shared.Workspace;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The routes of the browser-tools connector. */
public final class ConnectorRoutes extends HttpServlet {
    private static final long serialVersionUID = 1;
    private static final String JSON = "application/json";
    private static final String SIGNATURE = "mcp-browser-connector-24x7";
    private static final int LARGEST = 1 << 20;

    /** The client whose trace holds these calls. */
    private static final String CLIENT = "connector";

    private final transient Settings settings;
    private final transient Agents agents;
    private final transient Connector connector;
    private final transient IntSupplier port;
    private final transient Map<String, Function<JsonNode, Object>> routes = new LinkedHashMap<>();

    public ConnectorRoutes(Settings settings, Agents agents, Connector connector, IntSupplier port) {
        this.settings = settings;
        this.agents = agents;
        this.connector = connector;
        this.port = port;
        addLog("/console-logs", Log.CONSOLE_LOGS);
        addLog("/console-errors", Log.CONSOLE_ERRORS);
        addLog("/network-errors", Log.NETWORK_ERRORS);
        addLog("/network-success", Log.NETWORK_SUCCESS);
        addLog("/all-xhr", Log.NETWORK_SUCCESS, Log.NETWORK_ERRORS);
        routes.put("POST /wipelogs", body -> wipeLogs());
        routes.put("GET /selected-element", body -> connector.selectedElement(Optional.empty()));
        routes.put("POST /selected-element", this::select);
        routes.put("GET /current-url", body -> Map.of("url", connector.currentUrl()));
        routes.put("POST /current-url", this::nameCurrentUrl);
        routes.put("POST /capture-screenshot", body -> screenshot());
        routes.put("POST /screenshot", body -> screenshot());
        for (Category category : Category.values()) {
            routes.put(
                    "POST /" + category.id() + "-audit",
                    body -> connector.audit(category, Optional.empty(), stage -> {}));
        }
    }

    private void addLog(String path, Log... logs) {
        routes.put("GET " + path, body -> connector.logs(LogQuery.all(logs)));
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String name = request.getMethod() + " " + request.getRequestURI();
        Function<JsonNode, Object> route = routes.get(name);
        if (name.equals("GET /.identity")) {
            WebServer.sendJson(response, 200, identity());
        } else if (name.equals("GET /.port")) {
            WebServer.send(response, 200, "text/plain", String.valueOf(port.getAsInt()));
        } else if (route == null) {
            refuseUnknown(request.getRequestURI(), response);
        } else {
            byte[] body = request.getInputStream().readNBytes(LARGEST + 1);
            JsonNode sent = ProtocolCommon.peek(body);
            if (body.length > LARGEST) {
                WebServer.send(response, 413, JSON, error("A body may have " + (LARGEST >> 20) + " MiB at most."));
            } else if (body.length > 0 && !sent.isObject()) {
                WebServer.send(response, 400, JSON, error("Send a JSON object as the body, or no body."));
            } else {
                answer(name, () -> route.apply(sent), response);
            }
        }
    }

    private void answer(String name, Supplier<Object> route, HttpServletResponse response) throws IOException {
        var status = new AtomicInteger(200);
        Supplier<ToolResult> work = () -> {
            try {
                return ToolResult.of(ProtocolCommon.JSON.writeValueAsString(route.get()));
            } catch (PortholeException failure) {
                status.set(statusOf(failure.code()));
                return ToolResult.failure(error(connector.withoutSecrets(String.valueOf(failure.getMessage()))));
            }
        };
        String text = (CallTrace.isOn(settings) ? traced(name, work) : work.get()).text();
        WebServer.send(response, status.get(), JSON, text);
    }

    private ToolResult traced(String name, Supplier<ToolResult> work) {
        Agent agent = agents.named(CLIENT);
        return agent.submit(
                        new Object(),
                        () -> agent.during(agent.tools(), name, () -> ConnectorTracing.answer(connector, agent, work)))
                .join();
    }

    private Object identity() {
        return object(
                "port", port.getAsInt(), "name", "porthole", "version", ProtocolCommon.VERSION, "signature", SIGNATURE);
    }

    private Object screenshot() {
        return connector
                .tab(Optional.empty())
                .screenshot(Workspace.forAgent(settings))
                .place();
    }

    private Object wipeLogs() {
        connector.wipeLogs();
        // The connector's own client shows this message, and its answer is malformed without one.
        return object("status", "ok", "message", "The logs are empty.");
    }

    private Object select(JsonNode body) {
        JsonNode data = body.path("data");
        if (!data.isObject() && !data.isNull()) {
            throw Arguments.refusal("Send \"data\": an object that describes the element, or null for none.");
        }
        connector.select(data.isNull() ? Map.of() : ProtocolCommon.JSON.treeToValue(data, Map.class));
        return Map.of("status", "ok");
    }

    private Object nameCurrentUrl(JsonNode body) {
        String url = body.path("url").asString("");
        connector.nameCurrentUrl(url);
        return object("status", "ok", "url", connector.withoutSecrets(url), "tabId", body.get("tabId"));
    }

    private void refuseUnknown(String path, HttpServletResponse response) throws IOException {
        List<String> known = Stream.concat(Stream.of("GET /.identity", "GET /.port"), routes.keySet().stream())
                .toList();
        List<String> methods = Stream.of("GET", "POST")
                .filter(method -> known.contains(method + " " + path))
                .toList();
        if (methods.isEmpty()) {
            WebServer.send(
                    response, 404, JSON, error("There is no such route. There are: " + String.join(", ", known)));
        } else {
            response.setHeader("Allow", String.join(", ", methods));
            WebServer.send(response, 405, JSON, error("Send " + String.join(" or ", methods) + " to " + path + "."));
        }
    }

    private static String error(String reason) {
        return ProtocolCommon.JSON.writeValueAsString(Map.of("error", reason));
    }

    private static int statusOf(ErrorCode code) {
        return switch (code) {
            case INVALID_ARGUMENT -> 400;
            case FORBIDDEN -> 403;
            case DIALOG_OPEN, NO_SUCH_TAB, TAB_CRASHED -> 409;
            case LIMIT_EXCEEDED -> 429;
            case UNSUPPORTED -> 501;
            case NAVIGATION_FAILED -> 502;
            case NO_BROWSER, DISCONNECTED -> 503;
            case TIMEOUT -> 504;
            default -> 500;
        };
    }
}

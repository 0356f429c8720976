package dev.porthole.cli.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One client over HTTP, with a connection of its own, of either generation of the protocol. */
final class McpClient {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String MODERN = "2026-07-28";
    private static final String SESSION = "Mcp-Session-Id";
    private static final Map<String, ?> INFO = Map.of("name", "soak", "version", "1");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI address;
    private final boolean modern;
    private String session;
    private int lastId;

    private McpClient(URI address, boolean modern, String session) {
        this.address = address;
        this.modern = modern;
        this.session = session;
    }

    static McpClient modern(URI address, String name) {
        return new McpClient(address, true, name);
    }

    static McpClient classic(URI address) throws IOException, InterruptedException {
        var client = new McpClient(address, false, "");
        client.initialize();
        return client;
    }

    String ok(String tool, Map<String, ?> arguments) throws IOException, InterruptedException {
        return call(tool, arguments, false);
    }

    String refused(String tool, Map<String, ?> arguments) throws IOException, InterruptedException {
        return call(tool, arguments, true);
    }

    /** Leaves, and comes back as another. Only the classic generation can leave. */
    void rejoin() throws IOException, InterruptedException {
        send(HttpRequest.newBuilder(address).DELETE().header(SESSION, session));
        initialize();
    }

    private void initialize() throws IOException, InterruptedException {
        Map<String, ?> params = Map.of("protocolVersion", "2025-11-25", "capabilities", Map.of(), "clientInfo", INFO);
        session = send(request("initialize", params))
                .headers()
                .firstValue(SESSION)
                .orElseThrow();
        send(post(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"))
                .header(SESSION, session));
    }

    private String call(String tool, Map<String, ?> arguments, boolean fails) throws IOException, InterruptedException {
        String name = "browser_" + tool;
        String body = send(modern ? modernCall(name, arguments) : classicCall(name, arguments))
                .body();
        JsonNode reply = JSON.readTree(body.substring(body.indexOf('{')));
        assertThat(reply.path("id").asInt()).as(body).isEqualTo(lastId);
        assertThat(reply.has("result")).as(body).isTrue();
        assertThat(reply.at("/result/isError").asBoolean(false)).as(body).isEqualTo(fails);
        return reply.at("/result/content").toString();
    }

    private HttpRequest.Builder classicCall(String name, Map<String, ?> arguments) {
        return request("tools/call", Map.of("name", name, "arguments", arguments))
                .header(SESSION, session);
    }

    private HttpRequest.Builder modernCall(String name, Map<String, ?> arguments) {
        Map<String, ?> meta = Map.of(
                "io.modelcontextprotocol/protocolVersion", MODERN,
                "io.modelcontextprotocol/clientCapabilities", Map.of(),
                "io.modelcontextprotocol/clientInfo", INFO);
        return request("tools/call", Map.of("name", name, "arguments", arguments, "_meta", meta))
                .header("MCP-Protocol-Version", MODERN)
                .header("Mcp-Method", "tools/call")
                .header("Mcp-Name", name)
                .header("Porthole-Session", session);
    }

    private HttpRequest.Builder request(String method, Map<String, ?> params) {
        return post(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params));
    }

    private HttpRequest.Builder post(Map<String, ?> message) {
        return HttpRequest.newBuilder(address)
                .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(message)))
                .header("Content-Type", "application/json")
                .header("Accept", "application/json, text/event-stream");
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        var response = http.send(request.timeout(Duration.ofMinutes(2)).build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 204);
        return response;
    }
}

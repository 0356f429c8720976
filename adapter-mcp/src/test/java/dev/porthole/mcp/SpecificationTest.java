package dev.porthole.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.mcp.shared.McpService;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What the protocol's specification asks at the edges, where the SDK alone would answer otherwise. */
@Timeout(60)
class SpecificationTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String SESSION = "Mcp-Session-Id";
    private static final String PING = Rpc.request(1, "ping", Map.of());

    private static McpService service;
    private static URI mcp;
    private static String session;

    @BeforeAll
    static void start() throws Exception {
        service = new McpService(Settings.defaults());
        mcp = service.listen(0);
        session = post(Rpc.INITIALIZE).headers().firstValue(SESSION).orElseThrow();
        post(Rpc.INITIALIZED, SESSION, session);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", textBlock = """
            -32700 | none | {bad
            -32600 | none | [1]
            -32600 | none | {"jsonrpc":"2.0","id":null,"method":"ping"}
            -32600 | none | {"jsonrpc":"2.0","id":{},"method":"ping"}
            -32600 | 7 | {"jsonrpc":"1.0","id":7,"method":"ping"}
            -32602 | 7 | {"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"browser_close","arguments":5}}
            """)
    void aMalformedMessageGetsTheSameErrorOnBothTransports(int code, String id, String message) throws Exception {
        HttpResponse<String> response = post(message, SESSION, session);
        JsonNode reply = Rpc.JSON.readTree(response.body());

        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(reply.at("/error/code").asInt()).isEqualTo(code);
        assertThat(reply.has("id") ? reply.get("id").toString() : "none").isEqualTo(id);
        assertThat(overStdio(message)).containsExactly(reply);
    }

    @Test
    void aPingIsAnsweredBeforeInitialize() {
        assertThat(overStdio(PING)).containsExactly(Rpc.JSON.readTree("{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":{}}"));
    }

    @Test
    void anUnknownSessionGetsAJsonRpcErrorWithNoStack() throws Exception {
        HttpResponse<String> response = post(PING, SESSION, "unknown");

        assertThat(response.statusCode()).isEqualTo(404);
        assertThat(Rpc.JSON.readTree(response.body()).propertyNames()).containsExactly("jsonrpc", "error");
    }

    @ParameterizedTest
    @CsvSource({"2024-11-05, 200", "2025-06-18, 200", "2025-11-25, 200", "1999-01-01, 400", "2026-07-28, 400"})
    void theVersionInTheHeaderMustFitTheMessage(String version, int status) throws Exception {
        assertThat(post(PING, SESSION, session, "MCP-Protocol-Version", version).statusCode())
                .isEqualTo(status);
    }

    @Test
    void aFileThatWasNeverCapturedIsAResourceThatIsNotFound() throws Exception {
        String read = Rpc.request(1, "resources/read", Map.of("uri", "porthole://files/none"));

        assertThat(post(read, SESSION, session).body()).contains("\"code\":-32002");
    }

    @Test
    void thereIsNoStreamWithoutASession() throws Exception {
        var request = HttpRequest.newBuilder(mcp).header("Accept", "text/event-stream");

        assertThat(HTTP.send(request.build(), HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(405);
    }

    private static HttpResponse<String> post(String message, String... headers) throws Exception {
        var request = HttpRequest.newBuilder(mcp)
                .POST(HttpRequest.BodyPublishers.ofString(message))
                .header("Content-Type", "application/json")
                .header("Accept", "application/json, text/event-stream");
        return HTTP.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static List<JsonNode> overStdio(String message) {
        var out = new ByteArrayOutputStream();
        service.serve(new ByteArrayInputStream(message.getBytes(UTF_8)), out);
        return out.toString(UTF_8).lines().map(Rpc.JSON::readTree).toList();
    }
}

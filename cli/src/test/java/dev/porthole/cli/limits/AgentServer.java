package dev.porthole.cli.limits;

import dev.porthole.shared.StaticSite;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.json.JsonMapper;

/** {@code porthole mcp --http} as a {@link Child}, with a token, and a site for it to visit. */
final class AgentServer implements AutoCloseable {
    static final String TOKEN = "t0kenPlantedInTheServer";
    static final int RATE = 4;

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String VERSION = "2026-07-28";

    final Child child;
    final URI address;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final AtomicInteger lastId = new AtomicInteger();
    private final StaticSite site;

    AgentServer(Path parent) throws IOException, InterruptedException {
        child = new Child(parent);
        site = StaticSite.serve(Pages.directory());
        child.environment.putAll(Map.of("PORTHOLE_TOKEN", TOKEN, "PORTHOLE_LOG_LEVEL", "trace"));
        child.start(
                "mcp",
                "--http=0",
                "--tools=default,storage",
                "--rate-limit=" + RATE,
                "--timeout=30s",
                "--base-url=" + site.url());
        address = URI.create(child.awaitLine("Serving MCP at "));
    }

    /** The text of the answer, whether it is a failure or not. */
    String call(String session, String tool, Map<String, ?> arguments) {
        return send(session, tool, arguments).join();
    }

    CompletableFuture<String> send(String session, String tool, Map<String, ?> arguments) {
        Map<String, ?> meta = Map.of(
                "io.modelcontextprotocol/protocolVersion", VERSION,
                "io.modelcontextprotocol/clientCapabilities", Map.of(),
                "io.modelcontextprotocol/clientInfo", Map.of("name", "test", "version", "1"));
        Map<String, ?> params = Map.of("name", "browser_" + tool, "arguments", arguments, "_meta", meta);
        String request = JSON.writeValueAsString(
                Map.of("jsonrpc", "2.0", "id", lastId.incrementAndGet(), "method", "tools/call", "params", params));
        return post(
                        request,
                        "MCP-Protocol-Version",
                        VERSION,
                        "Mcp-Method",
                        "tools/call",
                        "Mcp-Name",
                        "browser_" + tool,
                        "Porthole-Session",
                        session)
                .thenApply(response -> JSON.readTree(
                                response.body().substring(response.body().indexOf('{')))
                        .at("/result/content/0/text")
                        .asString(response.body()));
    }

    CompletableFuture<HttpResponse<String>> post(String body, String... headers) {
        var request = HttpRequest.newBuilder(address)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .header("Content-Type", "application/json")
                .header("Accept", "application/json, text/event-stream")
                .header("Authorization", "Bearer " + TOKEN);
        return http.sendAsync(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    @Override
    public void close() {
        child.close();
        site.close();
    }
}

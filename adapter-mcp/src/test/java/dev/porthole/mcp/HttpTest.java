package dev.porthole.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.mcp.shared.McpService;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class HttpTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String SESSION = "Mcp-Session-Id";

    private McpService service;
    private URI mcp;

    private void start(Settings settings) {
        service = new McpService(settings);
        mcp = service.listen(0);
    }

    @AfterEach
    void stop() {
        service.close();
    }

    private static CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request, String... headers) {
        request.header("Content-Type", "application/json").header("Accept", "application/json, text/event-stream");
        return HTTP.sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .orTimeout(40, TimeUnit.SECONDS);
    }

    private CompletableFuture<HttpResponse<String>> post(String path, String message, String... headers) {
        return send(
                HttpRequest.newBuilder(mcp.resolve(path)).POST(HttpRequest.BodyPublishers.ofString(message)), headers);
    }

    private HttpResponse<String> get(String path, String... headers) {
        return send(HttpRequest.newBuilder(mcp.resolve(path)), headers).join();
    }

    private int clients() {
        return Rpc.JSON.readTree(get("/health").body()).get("clients").asInt();
    }

    private static JsonNode json(HttpResponse<String> response) {
        return Rpc.JSON.readTree(response.body().substring(response.body().indexOf('{')));
    }

    private String join() {
        String session = post("/mcp", Rpc.INITIALIZE)
                .join()
                .headers()
                .firstValue(SESSION)
                .orElseThrow();
        post("/mcp", Rpc.INITIALIZED, SESSION, session).join();
        return session;
    }

    private String call(String session, String tool, Map<String, ?> arguments) {
        return Rpc.textOf(json(post("/mcp", Rpc.request(1, "tools/call", Rpc.tool(tool, arguments)), SESSION, session)
                .join()));
    }

    private String callModern(String tool, Map<String, ?> arguments) {
        return Rpc.textOf(json(post(
                        "/mcp",
                        Rpc.modern(1, "tools/call", Rpc.tool(tool, arguments)),
                        "MCP-Protocol-Version",
                        Rpc.MODERN,
                        "Mcp-Method",
                        "tools/call",
                        "Mcp-Name",
                        "browser_" + tool)
                .join()));
    }

    @Test
    void closingLeavesNoThreadThatWouldKeepAProgramFromEnding() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        start(Settings.load());
        assertThatThrownBy(() -> service.listen(mcp.getPort())).hasMessageContaining("Cannot listen");
        List<Thread> started = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.isDaemon() && !before.contains(thread))
                .toList();
        assertThat(started).isNotEmpty();

        service.close();

        await().untilAsserted(() -> assertThat(started).noneMatch(Thread::isAlive));
    }

    @Test
    @Tag("browser")
    void eachClientOfEitherGenerationHasItsOwnSessionUntilItLeaves() throws IOException {
        start(Settings.load());
        try (var pages = new Pages()) {
            Map<String, ?> desk = Map.of("url", pages.url("/desk.html"));
            Map<String, ?> readCookie = Map.of("function", "() => 'cookie: [' + document.cookie + ']'");
            String one = join();
            String two = join();
            call(one, "navigate", desk);
            call(one, "evaluate", Map.of("function", "() => document.cookie = 'id=1'"));
            call(two, "navigate", desk);
            String handle = callModern("navigate", desk).split("\"")[3];

            assertThat(call(one, "evaluate", readCookie)).contains("[id=1]");
            assertThat(call(two, "evaluate", readCookie)).contains("cookie: []");
            assertThat(callModern(
                            "evaluate",
                            Map.of("session", handle, "function", "() => document.title + document.cookie")))
                    .contains("\"Desk\"");
            assertThat(callModern("snapshot", Map.of("session", "guess"))).contains("no session");
            assertThat(json(post(
                                            "/mcp",
                                            Rpc.request(2, "resources/read", Map.of("uri", "porthole://snapshot")),
                                            SESSION,
                                            two)
                                    .join())
                            .toString())
                    .contains("Desk");
            assertThat(get("/metrics").body())
                    .contains("porthole_mcp_clients 3", "porthole_mcp_calls_total{tool=\"browser_navigate\"} 3");

            send(HttpRequest.newBuilder(mcp).DELETE(), SESSION, one).join();
            assertThat(clients()).isEqualTo(2);

            var waiting = post(
                    "/mcp",
                    Rpc.request(7, "tools/call", Rpc.tool("wait_for", Map.of("text", "Never", "time", 300))),
                    SESSION,
                    two);
            // A cancellation that overtakes its request is ignored, as the protocol allows; so it is sent until it
            // meets it.
            await().until(() ->
                    post("/mcp", Rpc.cancel(7), SESSION, two).join().statusCode() == 202 && waiting.isDone());
            assertThat(Rpc.textOf(json(waiting.join()))).contains("cancelled");
            assertThat(call(two, "snapshot", Map.of())).contains("Desk");
        }
    }

    @Test
    @Tag("browser")
    void aFileOfTwentyMebibytesIsAResourceAndALargerOneIsRefusedWithItsPath(@TempDir Path out) throws IOException {
        start(Settings.load().with(Settings.OUT, out).with(Settings.TOOLS, List.of("capture")));
        String session = join();
        String saved = call(session, "pdf_save", Map.of());
        String path = Client.first(saved, "Saved (.+) \\(resource");
        String read = Rpc.request(2, "resources/read", Map.of("uri", Client.first(saved, "resource (\\S+)\\)")));

        try (var file = new RandomAccessFile(path, "rw")) {
            file.setLength(20 << 20);
            JsonNode whole = json(post("/mcp", read, SESSION, session).join());
            file.setLength((20 << 20) + 1);
            JsonNode refusal = json(post("/mcp", read, SESSION, session).join());

            byte[] content = Base64.getDecoder()
                    .decode(whole.at("/result/contents/0/blob").asString(""));
            assertThat(content.length).isEqualTo(20 << 20);
            assertThat(refusal.at("/error/message").asString("")).contains("20 MiB", path);
        }
    }

    @Test
    void anIdleClientIsFreed() {
        start(Settings.defaults().with(Settings.IDLE_TIMEOUT, Duration.ofSeconds(1)));
        call(join(), "close", Map.of());
        assertThat(clients()).isEqualTo(1);
        await().until(() -> clients() == 0);
    }

    @Test
    void theOlderTransportAnswersOnItsStreamAndIsFreedWithIt() throws IOException {
        start(Settings.defaults());
        try (var socket = new Socket(mcp.getHost(), mcp.getPort())) {
            socket.getOutputStream().write("GET /sse HTTP/1.0\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
            socket.setSoTimeout(20_000);
            socket.setSoLinger(true, 0);
            Iterator<String> data = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .lines()
                    .filter(line -> line.startsWith("data:"))
                    .map(line -> line.substring(5).strip())
                    .iterator();
            String endpoint = data.next();
            post(endpoint, Rpc.INITIALIZE).join();
            assertThat(data.next()).contains("porthole", "2025-11-25");
            post(endpoint, Rpc.INITIALIZED).join();
            post(endpoint, Rpc.request(1, "tools/call", Rpc.tool("close", Map.of())))
                    .join();
            assertThat(data.next()).contains("Closed");
            assertThat(clients()).isEqualTo(1);
        }
        await().until(() -> clients() == 0);
    }

    @Test
    void aForeignOriginOrHostIsRefused() throws IOException {
        start(Settings.defaults());
        for (String path : List.of("/mcp", "/sse", "/health", "/metrics")) {
            assertThat(get(path, "Origin", "http://localhost:1").statusCode()).isEqualTo(403);
        }
        try (var socket = new Socket(mcp.getHost(), mcp.getPort())) {
            socket.getOutputStream().write("GET /health HTTP/1.0\r\nHost: rebound.example\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains(" 403 ");
        }
        assertThat(post("/mcp", " ".repeat((4 << 20) + 1)).join().statusCode()).isEqualTo(413);
    }

    @Test
    void aTokenThatIsSetIsRequired() {
        start(Settings.defaults().with(Settings.TOKEN, Text.secret("a token of some length")));
        assertThat(get("/health").statusCode()).isEqualTo(401);
        assertThat(get("/health", "Authorization", "Bearer another").statusCode())
                .isEqualTo(401);
        assertThat(get("/health", "Authorization", "Bearer a token of some length")
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void anotherAddressNeedsATokenAndATakenPortSaysSo() {
        start(Settings.defaults());
        try (var open = new McpService(Settings.defaults().with(Settings.HOST, "0.0.0.0"));
                var second = new McpService(Settings.defaults())) {
            assertThatThrownBy(() -> open.listen(0)).hasMessageContaining("PORTHOLE_TOKEN");
            assertThatThrownBy(() -> second.listen(mcp.getPort())).hasMessageContaining("--http 0");
        }
    }
}

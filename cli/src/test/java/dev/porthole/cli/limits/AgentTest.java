package dev.porthole.cli.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What one MCP server with a heap of 256 MB refuses. It must go on serving after each refusal. It is tagged only to keep
 * {@code ./check} short.
 */
@Tag("ci")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AgentTest {
    private static final String MAIN = "main";

    /** Is left with its rate used up, and with calls waiting. */
    private static final String GREEDY = "greedy";

    @TempDir
    static Path outside;

    private static AgentServer server;

    @BeforeAll
    @Timeout(120)
    static void start() throws Exception {
        server = new AgentServer(outside);
        // Both are there before a test fills the server with sessions.
        for (String session : List.of(MAIN, GREEDY)) {
            assertThat(server.call(session, "navigate", Map.of("url", "/"))).contains("Desk");
        }
    }

    @AfterEach
    void itStillServes() throws IOException {
        assertThat(evaluate("() => 6 * 7")).as(server.child.stdout()).contains("\n42\n");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aMessageThatIsTooLongOrTooDeep() {
        var tooLong = server.post(" ".repeat((4 << 20) + 1)).join();
        var tooDeep = server.post("{\"params\":" + "[".repeat(100_000)).join();

        assertThat(tooLong.statusCode()).isEqualTo(413);
        assertThat(tooLong.body()).contains("4 MiB");
        assertThat(tooDeep.statusCode()).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " gives ", quoteCharacter = '`', textBlock = """
            'x'.repeat(33 << 20) gives 33554432 characters
            Array(600000).fill({}) gives 500000 values
            JSON.parse('['.repeat(600) + ']'.repeat(600)) gives 500 levels
            """)
    void aScriptsResult(String script, String limit) {
        assertThat(evaluate("() => " + script)).contains("its result is over the limit of " + limit);
    }

    @Test
    void aScriptsResultJustInsideTheLimitFitsTheHeap() {
        assertThat(evaluate("() => Array(499000).fill({})")).contains("[{},{},");
    }

    @Test
    void aScreenshotsArea() {
        open("/tall.html");

        assertThat(call("take_screenshot", Map.of("fullPage", true))).contains("the limit is 50 million");
    }

    @Test
    void aConsoleMessageThatWouldFillTheHeapIsCut() {
        open("/");
        evaluate("() => console.warn('start ' + 'x'.repeat(60 << 20))");

        assertThat(call("console_messages", Map.of("level", "warning")))
                .contains("start xxx")
                .hasSizeLessThan(25_000);
    }

    @Test
    void aSavedStatesSize() throws IOException {
        server.child.writeHuge("huge.json");

        assertThat(call("state", Map.of("action", "load", "path", "huge.json"))).contains("larger than the limit");
    }

    @Test
    void theRateOfCostlyCallsAndTheNumberThatWait() {
        assertThat(IntStream.rangeClosed(0, AgentServer.RATE)
                        .mapToObj(i -> server.call(GREEDY, "take_screenshot", Map.of("type", "jpeg")))
                        .toList())
                .last()
                .asString()
                .contains("The limit of 4 screenshots", "Try again in");

        CompletableFuture<?>[] pauses = IntStream.range(0, 110)
                .mapToObj(i -> server.send(GREEDY, "wait_for", Map.of("time", 300)))
                .toArray(CompletableFuture<?>[]::new);

        assertThat(CompletableFuture.anyOf(pauses).join()).asString().contains("100 calls are waiting");
    }

    @Test
    void theNumberOfSessions() {
        // A call that is refused for its arguments takes a session, and opens no tab.
        List<String> answers = IntStream.rangeClosed(3, 65)
                .mapToObj(i -> server.call("client " + i, "navigate", Map.of()))
                .toList();

        assertThat(answers.subList(0, 62)).allMatch(answer -> answer.contains("\"url\""));
        assertThat(answers.get(62)).contains("limit of 64 sessions");
    }

    @ParameterizedTest
    @CsvSource({"POST /mcp", "GET /mcp", "DELETE /mcp", "GET /sse", "POST /message", "GET /health", "GET /metrics"})
    void aForeignHostOrOriginAndAMissingOrWrongTokenOnEachRoute(String route) throws IOException {
        String host = "Host: " + server.address.getAuthority();
        String token = "Authorization: Bearer " + AgentServer.TOKEN;

        assertThat(statusOf(route, "Host: rebound.example", token)).isEqualTo("403");
        assertThat(statusOf(route, host, token, "Origin: https://foreign.example"))
                .isEqualTo("403");
        assertThat(statusOf(route, host, token, "Origin: null")).isEqualTo("403");
        assertThat(statusOf(route, host)).isEqualTo("401");
        assertThat(statusOf(route, host, token + "x")).isEqualTo("401");
        assertThat(statusOf("GET /health", host, token)).isEqualTo("200");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
    void aPathThatLeavesTheWorkspace() throws IOException {
        Path elsewhere = Files.createDirectory(outside.resolve("elsewhere"));
        Files.writeString(elsewhere.resolve("state.json"), "{\"cookies\": []}");
        Files.createSymbolicLink(server.child.directory.resolve("link"), elsewhere);
        open("/");

        for (String way : List.of("../elsewhere", elsewhere.toString(), "link", "missing/../link")) {
            assertThat(List.of(
                            call("state", Map.of("action", "load", "path", way + "/state.json")),
                            call("state", Map.of("action", "save", "path", way + "/new/state.json")),
                            call("export_feature", Map.of("name", "F", "path", way + "/new.feature")),
                            call("file_upload", Map.of("target", "Paper", "paths", List.of(way + "/state.json"))),
                            call("steps", Map.of("steps", "I save the signed-in state as \"" + way + "/new.json\""))))
                    .as(way)
                    .allSatisfy(
                            answer -> assertThat(answer).contains("is outside the workspace", "--allow-outside-files"));
        }

        assertThat(elsewhere.toFile().list()).containsExactly("state.json");
        assertThat(call("state", Map.of("action", "save", "path", "inside/state.json")))
                .startsWith("Wrote");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
    void aDownloadOrCaptureWhoseNameLeadsOutOfTheReportsDirectory() throws IOException {
        Path project = server.child.directory;
        Path out = Files.createDirectories(project.resolve("porthole-report"));
        Files.createSymbolicLink(out.resolve("up"), project);
        open("/");
        // The page asks for ../../escaped.txt.
        String save = "I save the downloaded file \"_.._escaped.txt\" as ";
        assertThat(call("steps", Map.of("steps", "I follow \"Export\"\n" + save + "\"inside.txt\"")))
                .startsWith("2 passed");

        for (String name : List.of("../escaped.txt", "up/escaped.txt", project + "/escaped.txt")) {
            assertThat(call("steps", Map.of("steps", save + "\"" + name + "\"")))
                    .contains("leads out of the report's directory");
        }

        assertThat(out.resolve("inside.txt")).content().contains("Desk");
        assertThat(project.resolve("escaped.txt")).doesNotExist();
    }

    @Test
    void aPagesHtml() {
        open("/");
        evaluate("() => { document.body.append(new Comment('x'.repeat(33 << 20))); }");

        assertThat(call("steps", Map.of("steps", "print last response")))
                .contains("over the limit of 33554432 characters");
        open("/");
    }

    @Test
    void neitherAPasswordNorTheTokenIsInAnyAnswerOrLog() throws IOException {
        open("/sign-in.html");
        List<String> outputs = new ArrayList<>(List.of(
                call("type", Map.of("target", "Password", "text", Planted.SECRET, "submit", true)),
                call("wait_for", Map.of("text", "Your password is")),
                call("snapshot", Map.of()),
                call("find", Map.of("text", "password")),
                call("console_messages", Map.of()),
                call("network_requests", Map.of()),
                call("cookies", Map.of("action", "list")),
                call("tabs", Map.of("action", "list")),
                call("steps", Map.of("steps", "Then print last response")),
                evaluate("() => [location.href, document.title, document.cookie]"),
                call("export_feature", Map.of("name", "Signing in"))));
        Stream.of(server.child.stdout(), server.child.stderr()).forEach(outputs::add);

        assertThat(evaluate("() => password.length")).contains("\n" + Planted.SECRET.length() + "\n");
        assertThat(String.join("\n", outputs)).contains("Your password is ********", "TRACE");
        assertThat(outputs).noneMatch(Planted::isIn).noneMatch(output -> output.contains(AgentServer.TOKEN));
        call("cookies", Map.of("action", "delete"));
    }

    private static void open(String path) {
        assertThat(call("navigate", Map.of("url", path))).contains("untrusted-page-content");
    }

    private static String evaluate(String function) {
        return call("evaluate", Map.of("function", function));
    }

    private static String call(String tool, Map<String, ?> arguments) {
        return server.call(MAIN, tool, arguments);
    }

    // By hand, because an HTTP client would choose the host.
    private static String statusOf(String route, String... headers) throws IOException {
        try (var socket = new Socket(server.address.getHost(), server.address.getPort())) {
            String request = route + " HTTP/1.0\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            return new String(socket.getInputStream().readNBytes(12), StandardCharsets.US_ASCII).substring(9);
        }
    }
}

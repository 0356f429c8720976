package dev.porthole.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.porthole.Settings;
import dev.porthole.mcp.shared.McpService;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A client that gives roots, and a server with no setting about files. */
@Timeout(60)
@SuppressWarnings("deprecation") // Roots are.
@Tag("browser")
class AgentFilesTest {
    private static final String FLAG = "--allow-outside-files";
    private static final String FLOW =
            "Feature: F\n@flow\nScenario: %s\nWhen I attach the file \"cv.txt\" to \"Document\"\n";

    private static Pages pages;
    private static McpService service;
    private static URI address;

    private Path top;
    private Path root;
    private McpSyncClient client;

    @BeforeAll
    static void start() throws IOException {
        pages = new Pages();
        service = new McpService(Settings.load()
                .with(Settings.TOOLS, List.of("computer", "browser-tools", "default", "storage", "capture", "audit"))
                .with(Settings.UPDATE_BASELINES, true));
        address = service.listen(0);
    }

    @AfterAll
    static void stop() {
        service.close();
        pages.close();
    }

    @BeforeEach
    void join(@TempDir Path directory) throws IOException {
        top = directory.toRealPath();
        root = Files.createDirectory(top.resolve("my project"));
        Files.writeString(root.resolve("cv.txt"), "cv");
        client = connect(address, root);
    }

    @AfterEach
    void leave() {
        client.closeGracefully();
    }

    private static McpSyncClient connect(URI server, Path root) {
        McpSyncClient connected = McpClient.sync(HttpClientStreamableHttpTransport.builder(
                                server.resolve("/").toString())
                        .build())
                .capabilities(McpSchema.ClientCapabilities.builder().roots(true).build())
                .roots(new McpSchema.Root(root.toUri().toString(), "project"))
                .build();
        connected.initialize();
        return connected;
    }

    private String call(String tool, Map<String, Object> arguments) {
        return client.callTool(new McpSchema.CallToolRequest(tool, arguments)).content().stream()
                .filter(McpSchema.TextContent.class::isInstance)
                .map(block -> ((McpSchema.TextContent) block).text())
                .findFirst()
                .orElseThrow();
    }

    private void openTheDesk() {
        assertThat(call("browser_navigate", Map.of("url", pages.url("/desk.html"))))
                .contains("Desk");
    }

    private String upload(String path) {
        return call("browser_file_upload", Map.of("paths", List.of(path)));
    }

    private String step(String sentence, String path) {
        return call("browser_steps", Map.of("steps", sentence.formatted(path.replace('\\', '/'))));
    }

    private List<String> everyWayToSend(String path) {
        return List.of(
                upload(path),
                step("I attach the file \"%s\" to \"Document\"", path),
                step("I drop the file \"%s\" at 10, 10", path),
                step("requests to \"**/data\" are answered with the file \"%s\"", path));
    }

    @Test
    void aPageGetsTheWorkspacesOrdinaryFilesAndNoOthers() throws IOException {
        Files.writeString(top.resolve("key.txt"), "key");
        Files.writeString(root.resolve(".env"), "KEY=1");
        openTheDesk();
        assertThat(call("browser_state", Map.of("action", "save", "path", "state.json")))
                .startsWith("Wrote");
        Files.copy(root.resolve("state.json"), root.resolve("notes.txt"));

        Map.of(
                        "../key.txt",
                        "outside the workspace",
                        Path.of("pom.xml").toAbsolutePath().toString(),
                        "outside the workspace",
                        ".env",
                        "hidden",
                        "notes.txt",
                        "sign-in state")
                .forEach((path, why) -> assertThat(everyWayToSend(path))
                        .allSatisfy(answer -> assertThat(answer).contains(why, FLAG)));

        assertThat(call("browser_snapshot", Map.of())).doesNotContain("Got ");
        assertThat(upload("cv.txt")).contains("Got cv.txt");
        assertThat(step("I attach the file \"%s\" to \"Document\"", "cv.txt")).startsWith("1 passed");
        assertThat(call("browser_state", Map.of("action", "load", "path", "notes.txt")))
                .startsWith("Loaded");
    }

    @Test
    void nothingIsWrittenOutsideOrIntoAHiddenDirectory() {
        openTheDesk();
        for (String path : List.of("../new.feature", ".git/hooks/new.feature")) {
            assertThat(List.of(
                            call("browser_state", Map.of("action", "save", "path", path)),
                            call("browser_export_feature", Map.of("name", "F", "path", path)),
                            step("I save the signed-in state as \"%s\"", path)))
                    .allSatisfy(answer -> assertThat(answer).contains(FLAG));
        }
        assertThat(step("I save a screenshot as \"%s\"", ".git/page.png")).contains("hidden", FLAG);

        assertThat(top.toFile().list()).containsExactly("my project");
        assertThat(root.toFile().list()).containsExactly("cv.txt");
    }

    @Test
    void capturesAndBaselinesAreKeptInTheFirstRoot() {
        openTheDesk();
        call("browser_pdf_save", Map.of());
        call("takeScreenshot", Map.of());
        call("browser_compare_screenshot", Map.of("name", "desk"));
        step("I save a screenshot as \"%s\"", "page.png");

        assertThat(root.resolve("porthole-report/captures"))
                .isDirectoryContaining("glob:**.pdf")
                .isDirectoryContaining("glob:**screenshot-*.png");
        assertThat(root.resolve("porthole-report/page.png")).exists();
        assertThat(root.resolve("baselines")).isDirectoryRecursivelyContaining("glob:**desk.png");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
    void flowsAreFoundOnlyInTheWorkspace() throws IOException {
        Files.createFile(top.resolve("porthole.properties"));
        Files.writeString(root.resolve("ours.feature"), FLOW.formatted("Apply"));
        Files.createSymbolicLink(
                root.resolve("link.feature"), Files.writeString(top.resolve("theirs.feature"), FLOW.formatted("Pay")));
        openTheDesk();

        assertThat(call("shortcuts_list", Map.of())).contains("Apply").doesNotContain("Pay");
        assertThat(call("shortcuts_execute", Map.of("name", "Apply"))).contains("Got cv.txt");
    }

    @Test
    void theWorkspaceFollowsTheClientsRoots() throws IOException {
        Path other = Files.createDirectory(top.resolve("other"));
        Files.writeString(other.resolve("letter.txt"), "letter");
        openTheDesk();
        assertThat(upload("cv.txt")).contains("Got cv.txt");

        client.addRoot(new McpSchema.Root(other.toUri().toString(), "other"));
        client.removeRoot(root.toUri().toString());

        assertThat(upload(root.resolve("cv.txt").toString())).contains(FLAG);
        assertThat(upload("letter.txt")).contains("Got letter.txt");
    }

    @Test
    void aTraceIsKeptInTheRootOfAClientThatHasLeft() {
        client.closeGracefully();
        try (var tracing = new McpService(Settings.load().with(Settings.TRACE, "on"))) {
            client = connect(tracing.listen(0), root);
            openTheDesk();
            client.closeGracefully();
            await().untilAsserted(() -> assertThat(root.resolve("porthole-report/traces"))
                    .isDirectoryRecursivelyContaining("glob:**.html"));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eitherGenerationIsAskedForItsRootsOnStdio(boolean modern) throws Exception {
        Pipe requests = Pipe.open();
        Pipe replies = Pipe.open();
        var server = new Thread(() ->
                service.serve(Channels.newInputStream(requests.source()), Channels.newOutputStream(replies.sink())));
        server.start();
        Map<String, Object> call = new HashMap<>(Rpc.tool("state", Map.of("action", "load", "path", "../state.json")));
        Map<String, ?> roots =
                Map.of("roots", List.of(Map.of("uri", root.toUri().toString())));
        try (var out = new PrintStream(Channels.newOutputStream(requests.sink()), true, UTF_8);
                var in = new BufferedReader(new InputStreamReader(Channels.newInputStream(replies.source()), UTF_8))) {
            if (modern) {
                out.println(withRoots(Rpc.modern(1, "tools/call", call)));
                JsonNode asked = Rpc.JSON.readTree(in.readLine()).at("/result/inputRequests");
                String key = asked.propertyNames().iterator().next();
                assertThat(asked.path(key).path("method").asString()).isEqualTo("roots/list");
                call.put("inputResponses", Map.of(key, roots));
                out.println(withRoots(Rpc.modern(2, "tools/call", call)));
            } else {
                out.println(withRoots(Rpc.INITIALIZE));
                assertThat(in.readLine()).contains("serverInfo");
                out.println(Rpc.INITIALIZED);
                out.println(Rpc.request(1, "tools/call", call));
                JsonNode asked = Rpc.JSON.readTree(in.readLine());
                assertThat(asked.path("method").asString()).isEqualTo("roots/list");
                out.println(
                        Rpc.JSON.writeValueAsString(Map.of("jsonrpc", "2.0", "id", asked.path("id"), "result", roots)));
            }
            assertThat(Rpc.textOf(Rpc.JSON.readTree(in.readLine()))).contains("outside the workspace, " + root);
        }
        server.join();
    }

    private static String withRoots(String message) {
        return message.replace("apabilities\":{}", "apabilities\":{\"roots\":{}}");
    }
}

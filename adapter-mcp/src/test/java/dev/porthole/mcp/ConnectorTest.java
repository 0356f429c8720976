package dev.porthole.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.porthole.Settings;
import dev.porthole.mcp.shared.McpService;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The connector's routes and the set browser-tools, looking on while an MCP client works. */
@Tag("browser")
class ConnectorTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final String SESSION = "Mcp-Session-Id";

    @TempDir
    static Path directory;

    private static Pages pages;
    private static McpService service;
    private static URI connector;
    private static URI mcp;

    private String actor;
    private String onlooker;

    @BeforeAll
    static void serve() throws IOException {
        pages = new Pages();
        service = new McpService(Settings.load()
                .with(Settings.TOOLS, List.of("default", "browser-tools"))
                .with(Settings.CONNECTOR_PORT, 0)
                .with(Settings.CONNECTOR_LOG_LIMIT, 10)
                .with(Settings.CONNECTOR_TEXT_LIMIT, 200)
                .with(Settings.BLOCK_ORIGIN, List.of("localhost"))
                .with(Settings.TIMEOUT, TIMEOUT)
                .with(Settings.NODE, directory.resolve("no-node"))
                .with(Settings.CONNECTOR_SCREENSHOT_DIR, directory.resolve("shots")));
        connector = service.listenAsConnector();
        mcp = service.listen(0);
        service.open("about:blank");
    }

    @AfterAll
    static void stop() {
        service.close();
        pages.close();
    }

    @BeforeEach
    void openAPage() {
        assertThat(json(post("/wipelogs", "")).path("status").asString()).isEqualTo("ok");
        actor = join();
        onlooker = join();
        call(actor, "browser_navigate", Map.of("url", pages.url("/noisy.html?first")));
    }

    @AfterEach
    void leave() {
        call(actor, "browser_close", Map.of());
    }

    @Test
    void saysWhoItIsOnBothPorts() {
        JsonNode identity = get("/.identity");

        assertThat(identity.propertyNames()).containsExactly("port", "name", "version", "signature");
        assertThat(identity.path("signature").asString()).isEqualTo("mcp-browser-connector-24x7");
        assertThat(identity.path("port").asInt())
                .isEqualTo(connector.getPort())
                .isEqualTo(get("/.port").asInt());
        assertThat(get(mcp.resolve("/.identity").toString())).isEqualTo(identity);
    }

    @Test
    void logsWhatThePageDidWithoutItsSecrets() {
        call(actor, "browser_type", Map.of("target", "Password", "text", "hush-typed"));
        call(actor, "browser_click", Map.of("target", "Send"));
        await().atMost(TIMEOUT)
                .until(() ->
                        get("/console-errors").size() == 2 && get("/all-xhr").size() == 3);

        assertThat(get("/console-logs").findValuesAsString("message"))
                .containsExactly("Loaded ?first", "Sending ********");
        assertThat(get("/console-logs").get(0).toString())
                .startsWith(
                        "{\"type\":\"console-log\",\"level\":\"warning\",\"message\":\"Loaded ?first\",\"timestamp\":");
        assertThat(get("/console-errors").findValuesAsString("message"))
                .containsExactly("No such thing", "ReferenceError: undefinedFunction is not defined");
        JsonNode sent = get("/network-success").get(1);
        assertThat(sent.propertyNames())
                .containsExactly("type", "url", "method", "status", "timestamp", "requestBody", "responseBody");
        assertThat(sent.path("url").asString()).endsWith("/account.json?page=2&token=********");
        assertThat(sent.path("requestBody").asString()).isEqualTo("{\"user\":\"ada\",\"apiKey\":\"********\"}");
        assertThat(sent.path("responseBody").asString()).startsWith("{\"name\":\"Ada\",\"sessionToken\":\"********\"}");
        assertThat(get("/network-errors").findValuesAsString("status")).containsExactly("404");

        assertThat(tool("getConsoleErrors", Map.of())).isEqualTo(get("/console-errors"));
        assertThat(tool("getNetworkErrors", Map.of())).isEqualTo(get("/network-errors"));
        assertThat(tool("getConsoleLogs", Map.of("keywords", List.of("SENDING", "nothing"))))
                .hasSize(1);
        assertThat(tool("getNetworkLogs", Map.of("urlKeywords", List.of("account"))))
                .containsExactly(sent);
        assertThat(tool("getNetworkLogs", Map.of("keywords", "hush"))).isEmpty();
        assertThat(tool("getBrowserStorage", Map.of()).toString())
                .contains("\"theme\":\"dark\"", "\"accessToken\":\"********\"", "\"name\":\"visit\"")
                .doesNotContain("hush");

        tool("wipeLogs", Map.of());

        assertThat(get("/all-xhr")).isEmpty();
    }

    @Test
    void keepsTheLatestOfEachKindAndCutsLongTexts() {
        call(actor, "browser_click", Map.of("target", "Chatter"));
        await().atMost(TIMEOUT).until(() -> get("/console-logs").toString().contains("Line 30"));

        List<String> lines = get("/console-logs").findValuesAsString("message");

        assertThat(lines).hasSize(10).allMatch(line -> line.endsWith("x… (108 more characters)"));
        assertThat(lines.get(0)).startsWith("Line 21 ");
        assertThat(get("/network-success")).hasSize(1);
    }

    @Test
    void theCurrentTabIsTheOneUsedLastAndAnyClientCanPictureAndReloadIt() throws IOException {
        JsonNode tabs = tool("listBrowserTabs", Map.of());
        assertThat(tabs.findValuesAsString("url")).containsExactly("about:blank", pages.url("/noisy.html?first"));
        assertThat(tabs.findValuesAsString("current")).containsExactly("false", "true");
        assertThat(tool("getPageInfo", Map.of()).path("title").asString()).isEqualTo("Noisy");
        Map<String, ?> blank = Map.of("tabId", tabs.at("/0/tabId").asInt());
        assertThat(tool("getPageInfo", blank).path("url").asString()).isEqualTo("about:blank");
        assertThat(tool("getConsoleLogs", blank)).isEmpty();
        assertThat(tool("getConnectionStatus", Map.of()).toString()).contains("\"connected\":true", "\"tabs\":2");
        assertThat(call(onlooker, "getPageInfo", Map.of("tabId", 999))).contains("There is no tab 999");

        for (JsonNode saved : List.of(
                json(post("/capture-screenshot", "")),
                json(post("/screenshot", "{}")),
                tool("takeScreenshot", Map.of()))) {
            Path file = Path.of(saved.path("path").asString());
            assertThat(file)
                    .isEqualTo(directory
                            .resolve("shots")
                            .resolve(saved.path("filename").asString()));
            assertThat(ImageIO.read(file.toFile()).getWidth()).isGreaterThan(500);
        }
        tool("refreshBrowser", Map.of());

        assertThat(get("/console-logs").findValuesAsString("message"))
                .containsExactly("Loaded ?first", "Loaded ?first");
    }

    @Test
    void aPostedAddressHoldsUntilATabGoesAnywhereAndThePolicyJudgesIt() {
        assertThat(get("/current-url").path("url").asString()).isEqualTo(pages.url("/noisy.html?first"));

        String posted = "\"url\":\"" + pages.url("/desk.html") + "\",\"tabId\":7}";
        assertThat(post("/current-url", "{" + posted).body()).isEqualTo("{\"status\":\"ok\"," + posted);
        assertThat(get("/current-url").path("url").asString()).isEqualTo(pages.url("/desk.html"));
        call(actor, "browser_navigate", Map.of("url", pages.url("/noisy.html?second")));

        assertThat(get("/current-url").path("url").asString()).endsWith("?second");
        assertRefused(post("/current-url", "{\"url\":\"http://localhost/\"}"), 403, "block-origin");
        assertRefused(post("/current-url", "{\"url\":\"file:///notes.txt\"}"), 400, "http or https");
    }

    @Test
    void aPostedElementIsTheSelectedOne() {
        assertThat(get("/selected-element")).hasToString("{\"message\":\"No element selected\"}");

        String element = "{\"tagName\":\"INPUT\",\"attributes\":[{\"name\":\"type\",\"value\":\"password\"},"
                + "{\"name\":\"value\",\"value\":\"hush\"}]}";
        assertThat(post("/selected-element", "{\"data\":" + element + "}").body())
                .isEqualTo("{\"status\":\"ok\"}");

        assertThat(get("/selected-element"))
                .hasToString(element.replace("hush", "********"))
                .isEqualTo(tool("getSelectedElement", Map.of()));
        post("/selected-element", "{\"data\":null}");
        assertThat(get("/selected-element").has("message")).isTrue();
    }

    @Test
    void anAuditThatCannotRunSaysWhatIsMissingAndGivesNoScore() {
        for (String category : List.of("accessibility", "performance", "seo", "best-practices")) {
            assertRefused(post("/" + category + "-audit", "{}"), 503, "Lighthouse needs Node 22.19 or later");
        }
        for (String category : List.of("Accessibility", "Performance", "SEO", "BestPractices")) {
            assertThat(call(onlooker, "run" + category + "Audit", Map.of())).contains("Lighthouse needs Node");
        }
    }

    @Test
    void aClientOfEitherGenerationThatAsksIsToldOfAnAuditsProgress() {
        Map<String, ?> audit = Map.of("name", "runSEOAudit");
        String classic =
                Rpc.request(1, "tools/call", Map.of("name", "runSEOAudit", "_meta", Map.of("progressToken", 5)));
        String modern = Rpc.modern(1, "tools/call", audit).replace("\"_meta\":{", "\"_meta\":{\"progressToken\":5,");
        String[] headers = {"MCP-Protocol-Version", Rpc.MODERN, "Mcp-Method", "tools/call", "Mcp-Name", "runSEOAudit"};

        assertThat(List.of(post(mcp.toString(), classic, SESSION, onlooker), post(mcp.toString(), modern, headers)))
                .allSatisfy(reply -> assertThat(reply.body())
                        .containsSubsequence("notifications/progress", "Looking for Node", "Lighthouse needs Node"));
    }

    @Test
    void badRequestsAndWebPagesAreRefused() {
        assertRefused(post("/selected-element", "{\"data\":"), 400, "Send a JSON object");
        assertRefused(post("/selected-element", "{}"), 400, "Send \"data\"");
        assertRefused(post("/selected-element", " ".repeat((1 << 20) + 1)), 413, "1 MiB at most");
        assertRefused(post("/console-logs", ""), 405, "Send GET");
        assertRefused(post("/nothing", ""), 404, "POST /wipelogs");
        assertThat(post("/wipelogs", "", "Origin", "http://shop.test").statusCode())
                .isEqualTo(403);
        try (var second = new McpService(Settings.defaults().with(Settings.CONNECTOR_PORT, connector.getPort()))) {
            assertThatThrownBy(second::listenAsConnector).hasMessageContaining("Choose another with --connector-port");
        }
    }

    private static void assertRefused(HttpResponse<String> response, int status, String reason) {
        assertThat(json(response).path("error").asString()).contains(reason);
        assertThat(response.statusCode()).isEqualTo(status);
    }

    private static String join() {
        String session = post(mcp.toString(), Rpc.INITIALIZE)
                .headers()
                .firstValue(SESSION)
                .orElseThrow();
        post(mcp.toString(), Rpc.INITIALIZED, SESSION, session);
        return session;
    }

    private JsonNode tool(String name, Map<String, ?> arguments) {
        return Rpc.JSON.readTree(call(onlooker, name, arguments));
    }

    private static String call(String session, String tool, Map<String, ?> arguments) {
        String request = Rpc.request(1, "tools/call", Map.of("name", tool, "arguments", arguments));
        String reply = post(mcp.toString(), request, SESSION, session).body();
        return Rpc.textOf(Rpc.JSON.readTree(reply.substring(reply.indexOf('{'))));
    }

    private static JsonNode get(String path) {
        return json(send(HttpRequest.newBuilder(connector.resolve(path))));
    }

    private static HttpResponse<String> post(String path, String body, String... headers) {
        var request = HttpRequest.newBuilder(connector.resolve(path))
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .headers("Content-Type", "application/json", "Accept", "application/json, text/event-stream");
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.timeout(Duration.ofMinutes(2)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private static JsonNode json(HttpResponse<String> response) {
        return Rpc.JSON.readTree(response.body());
    }
}

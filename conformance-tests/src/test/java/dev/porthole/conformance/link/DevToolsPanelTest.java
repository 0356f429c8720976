package dev.porthole.conformance.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.mcp.shared.McpService;
import dev.porthole.mcp.shared.ToolService;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A developer's own browser with real DevTools, and a connector that is attached to it. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class DevToolsPanelTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path home;

    private URI connector;

    @Test
    void thePanelConnectsTheBrowserAndSharesItsTabAndTheConnectorSeesWhatIsSelected() throws IOException {
        int port = UsersBrowser.freePort();
        Settings settings = attachedAt(port);
        ExtensionFiles.copyTo(home.resolve("extension"));
        try (var desk = new Desk();
                var browser = new UsersBrowser(home.resolve("profile"), home.resolve("extension"));
                var service = new McpService(settings)) {
            int wrongPort = URI.create(desk.url("")).getPort();
            new Popup(browser).pair(Pairing.code(Pairing.renew(settings), wrongPort));
            connector = service.listenAsConnector();
            var page = browser.open(desk.url("own"), true);
            page.evaluate("console.log('Before sharing')");
            var devTools = new DevTools(browser, page);

            connect(devTools, wrongPort, port);
            share(devTools, page);
            select(devTools);
            handOver(service.listen(0), page);

            page.evaluate("location.search = '?next'");
            Waiting.until(
                    "the selection has gone with its page",
                    () -> get("/selected-element").has("message"));
        }
    }

    @Test
    void theConnectorNamesTheLimitsWhenTheSharedTabIsAtAForbiddenOrigin() throws IOException {
        int port = UsersBrowser.freePort();
        Settings settings = attachedAt(port).with(Settings.BLOCK_ORIGIN, List.of("127.0.0.1"));
        ExtensionFiles.copyTo(home.resolve("extension"));
        try (var desk = new Desk();
                var browser = new UsersBrowser(home.resolve("profile"), home.resolve("extension"));
                var service = new McpService(settings)) {
            String code = Pairing.code(Pairing.renew(settings), port);
            connector = service.listenAsConnector();
            var popup = new Popup(browser);
            popup.pair(code);
            browser.open(desk.url("own"), true);
            popup.click("#share");
            popup.awaitText("Shared by you");
            var capture = HttpRequest.newBuilder(connector.resolve("/capture-screenshot"))
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString("{}"));

            Waiting.until("the connector has the browser", () -> !send(capture).contains("has not connected"));

            assertThat(send(capture)).contains("No shared tab is at an origin", "block-origin");
        }
    }

    @Test
    void anAgentStartsInTheSharedTabAndItsExportAtThatAddress() throws IOException {
        int port = UsersBrowser.freePort();
        Settings settings = attachedAt(port).with(Settings.OUT, home.resolve("out"));
        ExtensionFiles.copyTo(home.resolve("extension"));
        try (var desk = new Desk();
                var browser = new UsersBrowser(home.resolve("profile"), home.resolve("extension"));
                var tools = new ToolService(settings)) {
            var popup = new Popup(browser);
            popup.pair(Pairing.code(Pairing.renew(settings), port));
            browser.open(desk.url("own"), true);
            popup.click("#share");
            popup.awaitText("Shared by you");

            assertThat(tools.call("agent", "browser_snapshot", Map.of()).text()).contains(desk.url("own"));
            assertThat(tools.call("agent", "browser_export_feature", Map.of("name", "Shared"))
                            .text())
                    .contains("/desk.html?own")
                    .doesNotContain("switch to tab");
        }
    }

    private Settings attachedAt(int port) {
        return Settings.defaults()
                .with(Settings.ATTACH, true)
                .with(Settings.PORT, port)
                .with(Settings.CONNECTOR_PORT, 0)
                .with(Settings.PAIRING_FILE, home.resolve("pairing.json"));
    }

    private void connect(DevTools devTools, int wrongPort, int port) {
        devTools.awaitText("Waiting for “porthole serve --attach” at 127.0.0.1:" + wrongPort);
        // Only ports of this test are asked. RemoteBrowserTest presses the button, where the default ones are its own.
        JsonNode found =
                devTools.evaluate("import('./server-discovery.js').then(({findServer}) => findServer('127.0.0.1', "
                        + List.of(wrongPort, connector.getPort()) + "))");
        assertThat(found.path("port").asInt()).isEqualTo(connector.getPort());
        assertThat(found.path("extensionPort").asInt()).isEqualTo(port);

        devTools.enter("#host", "127.0.0.1/path");
        devTools.click("#save");
        devTools.awaitText("is not a host");
        devTools.enter("#host", "localhost");
        devTools.enter("#port", String.valueOf(port));
        devTools.click("#save");
        devTools.awaitText(", at 127.0.0.1:" + port);
    }

    private void share(DevTools devTools, UsersBrowser.Window page) {
        devTools.awaitText("cannot see this tab until you share it");
        assertThat(get("/console-logs")).isEmpty();
        assertThat(get("/selected-element").has("message")).isTrue();

        devTools.click("#share");
        Waiting.until(
                "the tab is watched",
                () -> !get("/current-url").path("url").asString().isEmpty());
        page.evaluate("console.log('After sharing')");

        Waiting.until("both are logged", () -> messages().equals(List.of("Before sharing", "After sharing")));
    }

    private void select(DevTools devTools) {
        devTools.inspect("button.pick");

        Waiting.until(
                "the button is selected",
                () -> get("/selected-element").path("tagName").asString("").equals("BUTTON"));
        assertThat(get("/selected-element").toString())
                .startsWith("{\"tagName\":\"BUTTON\",\"id\":\"\",\"className\":\"pick\",\"textContent\":\"One\","
                        + "\"attributes\":[{\"name\":\"class\",\"value\":\"pick\"}],\"dimensions\":{\"width\":");
        devTools.awaitText("<button class=\"pick\">");
    }

    /** An MCP client takes the shared tab from the connector, whose log goes on without a gap or a repeat. */
    private void handOver(URI mcp, UsersBrowser.Window page) {
        var call = Json.object().put("jsonrpc", "2.0").put("id", 1).put("method", "tools/call");
        var params = call.putObject("params").put("name", "browser_tabs");
        params.putObject("arguments").put("action", "list");
        var meta = params.putObject("_meta").put("io.modelcontextprotocol/protocolVersion", "2026-07-28");
        meta.putObject("io.modelcontextprotocol/clientCapabilities");
        meta.putObject("io.modelcontextprotocol/clientInfo").put("name", "test").put("version", "1");

        var listTabs = HttpRequest.newBuilder(mcp)
                .header("Porthole-Session", "agent")
                .POST(HttpRequest.BodyPublishers.ofString(call.toString()))
                .headers("Content-Type", "application/json", "Accept", "application/json, text/event-stream")
                .headers("MCP-Protocol-Version", "2026-07-28", "Mcp-Method", "tools/call", "Mcp-Name", "browser_tabs");
        // A shared tab is listed once it has been set up.
        Waiting.until("the client has the tab", () -> send(listTabs).contains("desk.html?own"));
        page.evaluate("console.log('After handing over')");

        Waiting.until("the log goes on", () -> messages().contains("After handing over"));
        assertThat(messages()).containsExactly("Before sharing", "After sharing", "After handing over");
    }

    private List<String> messages() {
        return get("/console-logs").findValuesAsString("message");
    }

    private JsonNode get(String path) {
        return Json.MAPPER.readTree(send(HttpRequest.newBuilder(connector.resolve(path))));
    }

    private static String send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.timeout(Duration.ofMinutes(1)).build(), HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
    }
}

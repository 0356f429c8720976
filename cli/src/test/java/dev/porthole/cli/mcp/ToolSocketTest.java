package dev.porthole.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.mcp.shared.ToolService;
import dev.porthole.port.Bytes;
import dev.porthole.shared.StaticSite;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The host as {@code install-host} leaves it, started by a real browser, and driven through its socket. */
@Tag("ci")
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ToolSocketTest {
    @TempDir
    static Path home;

    private static Path socket;
    private static StaticSite site;
    private static PairedBrowser browser;

    @BeforeAll
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    static void installAndPair() throws IOException, InterruptedException {
        socket = home.resolve("s");
        var install = new ProcessBuilder(McpProcess.porthole("install-host", "--socket", socket.toString()))
                .redirectErrorStream(true);
        install.environment().put("XDG_CONFIG_HOME", home.toString());
        Process installing = install.start();
        String output = new String(installing.getInputStream().readAllBytes(), UTF_8);
        assertThat(installing.waitFor()).as(output).isZero();

        Path tools = home.resolve("porthole/tools");
        Files.writeString(tools.resolve("porthole.properties"), "allow-origin=127.0.0.1\ntimeout=20s\n");
        Files.writeString(
                tools.resolve("bell.feature"), "Feature: Bell\n  @flow\n  Scenario: ring\n    When I press \"Ring\"\n");
        Bytes.utf8("<title>Bell</title><button onclick=\"this.after('Rung')\">Ring</button>"
                        + "<script>console.log('Hung', location.search)</script>")
                .saveTo(home.resolve("site/index.html"));
        site = StaticSite.serve(home.resolve("site"));

        try (var dead = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            dead.bind(UnixDomainSocketAddress.of(socket));
        }
        browser = new PairedBrowser(home);
        PairedBrowser.await("the host has replaced the stale socket", ToolSocketTest::listens);
    }

    private static boolean listens() {
        try {
            new SocketClient(socket).close();
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }

    @AfterAll
    static void quit() throws IOException {
        site.close();
        browser.close();
    }

    @AfterEach
    void closeWhatWasShared() {
        browser.inPopup("chrome.tabs.query({ url: 'http://127.0.0.1/*?shared' })"
                + ".then((tabs) => chrome.tabs.remove(tabs.map((tab) => tab.id)))");
        PairedBrowser.await("no tab is shared", () -> !browser.popupText().contains("Shared by you"));
    }

    @Test
    void clientsWorkAtOnceAndEachIsAnsweredInOrder() throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(socket)))
                .isEqualTo("rw-------");
        try (var waiting = new SocketClient(socket);
                var busy = new SocketClient(socket)) {
            waiting.request("navigate", Map.of("url", site.url() + "/?waiting"));
            // Only the other client can end this, so the two must be served side by side.
            waiting.request(
                    "javascript_tool",
                    Map.of(
                            "text",
                            "new Promise((go) => setInterval(() => localStorage.go && go(location.search), 20))"));
            waiting.send(Map.of("type", "ping"));
            waiting.request("navigate", Map.of("url", "https://other.test"));
            waiting.request("teleport", Map.of());
            waiting.send(Map.of("type", "get_status"));
            waiting.stopWriting();
            assertThat(waiting.content().asString()).contains("button \"Ring\"");

            busy.send(Map.of(
                    "method", "execute_tool", "params", Map.of("tool", "navigate", "args", Map.of("url", site.url()))));
            busy.content();
            assertThat(busy.call("shortcuts_execute", Map.of("name", "ring"))).contains("Rung");
            busy.request("computer", Map.of("action", "screenshot"));
            assertThat(Base64.getDecoder().decode(busy.content().at("/1/data").asString()))
                    .startsWith(0x89, 'P', 'N', 'G');
            busy.call("javascript_tool", Map.of("text", "localStorage.go = 1"));

            assertThat(waiting.content().asString()).contains("?waiting");
            assertThat(waiting.receive().get("timestamp").asLong()).isPositive();
            assertThat(waiting.receive().at("/error/content").asString()).contains("not among the allowed origins");
            assertThat(waiting.receive().at("/error/content").asString()).contains("no tool \"teleport\"");
            assertThat(waiting.receive().get("native_host_version").asString()).isNotEmpty();
            assertThat(waiting.receive().isMissingNode()).isTrue();
        }
        PairedBrowser.await("their tabs are closed", () -> !browser.popupText().contains("Opened by"));
    }

    @Test
    void aZeroOversizedCutOrGarbledFrameDropsThatClientAlone() throws IOException {
        try (var good = new SocketClient(socket)) {
            good.call("navigate", Map.of("url", site.url()));
            for (var frame :
                    Map.of(0, "", (1 << 20) + 1, "", -1, "", 9, "{", 5, "hello").entrySet()) {
                try (var bad = new SocketClient(socket)) {
                    bad.send(Map.of("type", "hello"));
                    assertThat(bad.receive().get("error").asString()).contains("tool_request");
                    bad.write(frame.getKey(), frame.getValue());
                    if (frame.getValue().equals("{")) {
                        bad.stopWriting();
                    }
                    assertThat(bad.receive().isMissingNode())
                            .as(frame.toString())
                            .isTrue();
                }
            }
            assertThat(good.call("get_page_text", Map.of())).contains("Ring");
        }
    }

    @Test
    void thePopupShowsThePlanAndTheTurnUntilTheClientLeaves() throws IOException {
        try (var stays = new SocketClient(socket)) {
            stays.call("dev_utils", Map.of());
            try (var client = new SocketClient(socket)) {
                client.call("update_plan", Map.of("plan", List.of("Open the <b>bell</b> page", "Ring it")));
                browser.awaitPopup("Open the <b>bell</b> page\nRing it");
                assertThat(browser.popupText()).contains("Acting");
                client.call("turn_answer_start", Map.of());
                browser.awaitPopup("Answering");
                client.call("turn_answer_complete", Map.of());
                browser.awaitPopup("Idle");
                client.call("tabs_create", Map.of());
                browser.awaitPopup("Acting");
            }
            PairedBrowser.await("the plan is gone", () -> !browser.popupText().contains("Ring it"));
        }
    }

    @Test
    void aSharedTabIsWhereAClientStartsAndIsNotAmongItsOwn() throws IOException {
        browser.share(site.url() + "/?shared");
        try (var tools = new ToolService(attached("browsermcp"))) {
            // The browser repeats what the page logged before it was shared.
            PairedBrowser.await(
                    "its console is read",
                    () -> tools.call("test", "browser_get_console_logs", Map.of())
                            .text()
                            .contains("Hung ?shared"));
            assertThat(tools.call("test", "browser_snapshot", Map.of()).text())
                    .startsWith("- Page URL: " + site.url() + "/?shared");
        }
        PairedBrowser.await("the tab is free again", () -> !browser.popupText().contains("used by"));
        try (var client = new SocketClient(socket)) {
            // A tab that is slow to be set up is left for a later list.
            String listed = "";
            for (int list = 0; list < 15 && !listed.contains("?shared"); list++) {
                listed = client.call("tabs_context", Map.of());
            }
            assertThat(client.call("javascript_tool", Map.of("text", "location.search")))
                    .contains("?shared");
            client.call("tabs_create_mcp", Map.of("url", site.url() + "/?own"));

            assertThat(client.call("tabs_context_mcp", Map.of()))
                    .contains("?own")
                    .doesNotContain("?shared");
            assertThat(client.call("tabs_context", Map.of())).contains("?own", "?shared");
        }
    }

    @Test
    void aSharedTabAtAForbiddenOriginIsOutOfReach() {
        browser.share(site.url() + "/?shared");
        try (var tools = new ToolService(attached("tabs").with(Settings.BLOCK_ORIGIN, List.of("127.0.0.1")))) {
            assertThat(tools.call("test", "browser_list_tabs", Map.of()).text()).isEqualTo("{\"tabs\":[]}");
            assertThat(tools.call("test", "browser_extract_text", Map.of()).text())
                    .isEqualTo("{\"text\":\"\"}");
        }
    }

    private static Settings attached(String set) {
        return Settings.defaults()
                .with(Settings.TOOLS, List.of(set))
                .with(Settings.BACKEND, "native")
                .with(Settings.ATTACH, true)
                .with(Settings.SOCKET, socket)
                .with(Settings.TIMEOUT, Duration.ofSeconds(20))
                .with(Settings.PAIRING_FILE, home.resolve("porthole/pairing.json"));
    }
}

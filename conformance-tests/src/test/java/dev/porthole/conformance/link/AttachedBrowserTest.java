package dev.porthole.conformance.link;

import static dev.porthole.Porthole.expect;
import static dev.porthole.conformance.link.Waiting.failure;
import static dev.porthole.conformance.link.Waiting.get;
import static dev.porthole.devtools.shared.connection.DevToolsException.Kind.FORBIDDEN;
import static dev.porthole.devtools.shared.connection.DevToolsException.Kind.LOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.extension.shared.Secret;
import dev.porthole.nativemessaging.internal.SocketTransport;
import dev.porthole.nativemessaging.shared.HostInstallation;
import dev.porthole.ws.internal.PairedTransport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The user's own browser: started apart from Porthole, with the host installed, and paired through the popup. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class AttachedBrowserTest {
    @TempDir
    static Path home;

    private static Settings settings;
    private static Secret pairing;
    private static Desk desk;
    private static UsersBrowser browser;
    private static Popup popup;

    @BeforeAll
    static void installAndPair() throws IOException {
        settings = Settings.defaults()
                .with(Settings.ATTACH, true)
                .with(Settings.PORT, UsersBrowser.freePort())
                .with(Settings.SOCKET, home.resolve("s"))
                .with(Settings.PAIRING_FILE, home.resolve("pairing.json"));
        pairing = Pairing.renew(settings);
        desk = new Desk();
        ExtensionFiles.copyTo(home.resolve("extension"));
        new HostInstallation(new Platform(Platform.Os.LINUX, home, Map.of())).install(settings.get(Settings.SOCKET));
        startBrowser();
        popup.awaitText("Not paired");
        popup.pair("not a code");
        popup.awaitText("That is not a pairing code");
        popup.pair(Pairing.code(pairing, settings.get(Settings.PORT)));
        popup.awaitText("Not connected");
    }

    @AfterAll
    static void close() throws IOException {
        browser.close();
        desk.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"extension", "native"})
    void aSessionWorksWithTheUsersSignInAndLeavesItAlone(String backend) {
        var own = browser.open(desk.url("own"), true);
        own.evaluate("document.cookie = 'user=ada'; localStorage.note = 'mine'");

        try (Porthole porthole = Porthole.start(settings.with(Settings.BACKEND, backend));
                Browser session = porthole.newBrowser()) {
            Page page = session.page();
            page.open(desk.url("agent"));
            page.button("Two").click();

            expect(page).toContainText("Two trusted=true");
            assertThat(page.evaluate("document.cookie")).isEqualTo("user=ada");
            assertThat(session.tabs()).hasSize(1);
            popup.awaitText("Clicked");
            popup.awaitText(backend.equals("native") ? "by native messaging" : "on port");
        }

        assertThat(own.evaluate("document.cookie + localStorage.note").asString())
                .isEqualTo("user=adamine");
        own.close();
    }

    @Test
    void aTabIsInvisibleUntilSharedAndAgainOnceUnshared() {
        var own = browser.open(desk.url("private"), true);
        int id = popup.inspect("chrome.tabs.query({active: true}).then(([tab]) => tab.id)")
                .asInt();
        try (ExtensionLink link = connect("extension")) {
            assertThat(tabsOf(link)).isEmpty();
            assertThat(get(link.chrome("debugger.getTargets"))).isEmpty();
            assertThat(failure(link.chrome("tabs.get", id)).kind()).isEqualTo(FORBIDDEN);
            assertThat(failure(link.attach(Debuggee.tab(id))).kind()).isEqualTo(FORBIDDEN);
            assertThat(failure(link.attach(Debuggee.target(own.targetId()))).kind())
                    .isEqualTo(FORBIDDEN);

            popup.click("#share");
            popup.awaitText("Shared by you");
            get(link.attach(Debuggee.tab(id)));
            assertThat(evaluate(link, id, "location.search")).isEqualTo("?private");
            assertThat(failure(link.chrome("tabs.remove", id))).hasMessageContaining("only the user can close it");

            popup.click("#tabs button");
            Waiting.until("the tab is private again", () -> tabsOf(link).isEmpty());
            assertThatThrownBy(() -> evaluate(link, id, "1")).hasMessageContaining("not attached");
        }
        own.close();
    }

    @Test
    void ourTabsAndTheirPopupsSitInOneNamedGroup() {
        try (ExtensionLink link = connect("extension")) {
            int id = openDesk(link);
            get(link.send(
                    Debuggee.tab(id),
                    "Runtime.evaluate",
                    Json.object().put("expression", "void open('?popup')").put("userGesture", true)));

            String members = "chrome.tabs.get(" + id
                    + ").then(({groupId}) => chrome.tabs.query({groupId})).then((tabs) => tabs.length)";
            Waiting.until(
                    "the popup is ours, and in our group",
                    () -> tabsOf(link).size() == 2 && popup.inspect(members).asInt() == 2);
            String title = "chrome.tabs.get(" + id
                    + ").then((tab) => chrome.tabGroups.get(tab.groupId)).then((group) => group.title)";
            assertThat(popup.inspect(title).asString()).startsWith("Porthole");
            get(link.chrome("tabs.remove", tabsOf(link)));
        }
    }

    @Test
    void theExtensionRefusesToClearDataOrToOpenItsOwnPages() {
        try (ExtensionLink link = connect("native")) {
            var tab = Debuggee.tab(openDesk(link));

            for (String method :
                    List.of("Network.clearBrowserCookies", "Storage.clearDataForOrigin", "Target.createTarget")) {
                assertThat(failure(link.send(tab, method, Json.object())).kind())
                        .as(method)
                        .isEqualTo(FORBIDDEN);
            }
            assertThat(failure(link.send(tab, "Page.navigate", Json.object().put("url", Popup.ADDRESS)))
                            .kind())
                    .isEqualTo(FORBIDDEN);
            assertThat(failure(link.chrome("tabs.create", Map.of("url", Popup.ADDRESS)))
                            .kind())
                    .isEqualTo(FORBIDDEN);
            get(link.chrome("tabs.remove", tabsOf(link)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"extension", "native"})
    void twoAgentsHaveTheirOwnTabsAndTheSecondOutlivesTheFirst(String transport) {
        ExtensionLink first = connect(transport);
        try (ExtensionLink second = connect(transport)) {
            int firsts = openDesk(first);
            int seconds = openDesk(second);

            assertThat(tabsOf(first)).containsExactly(firsts);
            assertThat(tabsOf(second)).containsExactly(seconds);
            assertThat(failure(second.chrome("tabs.remove", firsts)).kind()).isEqualTo(FORBIDDEN);
            get(first.chrome("tabs.remove", firsts));
            first.close();
            assertThat(evaluate(second, seconds, "6 * 7")).isEqualTo("42");
            get(second.chrome("tabs.remove", seconds));
        } finally {
            first.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"extension", "native"})
    void stopEndsARunningCallAndResumeGivesTheTabsBack(String transport) {
        try (ExtensionLink link = connect(transport)) {
            int id = openDesk(link);
            var endless = link.send(
                    Debuggee.tab(id),
                    "Runtime.evaluate",
                    Json.object().put("expression", "new Promise(() => {})").put("awaitPromise", true));

            popup.click("#stop");

            assertThat(failure(endless).kind()).isEqualTo(LOST);
            popup.awaitText("Stopped");
            popup.awaitText("Opened by a disconnected program");
            assertThat(failure(link.chrome("tabs.query", Map.of()))).hasMessageContaining("Stop was pressed");
            popup.click("#resume");
            awaitReconnection(link);
            assertThat(tabsOf(link)).containsExactly(id);
            get(link.attach(Debuggee.tab(id)));
            get(link.chrome("tabs.remove", id));
        }
    }

    @Test
    void aProgramWithAnotherSecretIsTurnedAwayAndBothSidesSaySo() {
        var stranger = Secret.random();
        var transport = new PairedTransport("127.0.0.1", settings.get(Settings.PORT), stranger);

        assertThatThrownBy(() -> ExtensionLink.attach(stranger, transport, Duration.ofSeconds(3)))
                .hasMessageContaining("paired with another code");
        popup.awaitText("was turned away");
    }

    @Test
    void aPlainServerIsRefusedUntilTheUserSwitchesThatOn() {
        try (var server = new PlainServer(settings.get(Settings.PORT))) {
            assertThat(server.ask("tabs.list", Map.of()).path("error").asString())
                    .startsWith("Not paired");
        }
    }

    @Test
    void bothTransportsReconnectAfterTheBrowserRestarts() throws IOException {
        try (ExtensionLink socket = connect("extension");
                ExtensionLink host = connect("native")) {
            browser.close();
            startBrowser();

            awaitReconnection(socket);
            awaitReconnection(host);
            popup.awaitText("Connected");
        }
    }

    @Test
    @Tag("long")
    void afterTenIdleMinutesAnOldConnectionWorksAndANewOneIsMade() throws InterruptedException {
        try (ExtensionLink old = connect("native")) {
            // An open popup would keep the worker alive.
            popup.window().close();

            Thread.sleep(Duration.ofSeconds(Long.getLong("porthole.test.idle-seconds", 600))
                    .toMillis());

            assertThat(tabsOf(old)).isEmpty();
            try (ExtensionLink fresh = connect("extension")) {
                assertThat(tabsOf(fresh)).isEmpty();
            }
        } finally {
            popup = new Popup(browser);
        }
    }

    private static void startBrowser() throws IOException {
        browser = new UsersBrowser(home.resolve(".config/chromium"), home.resolve("extension"));
        popup = new Popup(browser);
    }

    private static ExtensionLink connect(String transport) {
        return ExtensionLink.attach(
                pairing,
                transport.equals("native")
                        ? new SocketTransport(settings.get(Settings.SOCKET))
                        : new PairedTransport("127.0.0.1", settings.get(Settings.PORT), pairing),
                Waiting.TIMEOUT);
    }

    private static void awaitReconnection(ExtensionLink link) {
        Waiting.until(
                "the link works again",
                () -> get(link.chrome("tabs.query", Map.of()).handle((tabs, failure) -> failure == null)));
    }

    private static int openDesk(ExtensionLink link) {
        int id = get(link.chrome("tabs.create", Map.of("url", desk.url("agent"))))
                .path("id")
                .asInt();
        Waiting.until(
                "the tab has loaded",
                () -> get(link.chrome("tabs.get", id)).path("status").asString().equals("complete"));
        get(link.attach(Debuggee.tab(id)));
        return id;
    }

    private static List<Integer> tabsOf(ExtensionLink link) {
        return get(link.chrome("tabs.query", Map.of()))
                .valueStream()
                .map(tab -> tab.path("id").asInt())
                .toList();
    }

    private static String evaluate(ExtensionLink link, int tabId, String expression) {
        JsonNode reply = get(
                link.send(Debuggee.tab(tabId), "Runtime.evaluate", Json.object().put("expression", expression)));
        return reply.at("/result/value").asString();
    }
}

package dev.porthole.conformance.link;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.port.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Both directions of version 1, with our extension held to it: not paired, and switched to serve plain servers. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class VersionOneTest {
    @TempDir
    static Path home;

    private static int port;
    private static Desk desk;
    private static UsersBrowser browser;

    @BeforeAll
    static void switchVersionOneOn() throws IOException {
        port = UsersBrowser.freePort();
        desk = new Desk();
        ExtensionFiles.copyTo(home.resolve("extension"));
        browser = new UsersBrowser(home.resolve("profile"), home.resolve("extension"));
        var popup = new Popup(browser);
        popup.click("#settings");
        popup.enter("#port", String.valueOf(port));
        popup.click("#plain");
        popup.awaitText("Waiting for a program on port " + port);
    }

    @AfterAll
    static void close() throws IOException {
        browser.close();
        desk.close();
    }

    @Nested
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class OurExtensionAnswersAPlainServer {
        private PlainServer server;
        private int tabId;

        @BeforeAll
        void listen() {
            server = new PlainServer(port);
            tabId = server.result("tabs.create", Map.of("url", "about:blank"))
                    .path("id")
                    .asInt();
        }

        @BeforeEach
        void openTheDesk() {
            assertThat(call("navigate", "url", desk.url("first"))
                            .path("success")
                            .asBoolean())
                    .isTrue();
        }

        @AfterAll
        void stop() {
            call("close");
            server.close();
        }

        @Test
        void createsListsActivatesAndClosesTabs() {
            JsonNode created = server.result("tabs.create", Map.of("url", desk.url("second")));
            assertThat(created.path("url").asString()).isEqualTo(desk.url("second"));
            call("activate");

            JsonNode tabs = call("list").path("tabs");
            assertThat(tabs).hasSize(2);
            assertThat(tabs.get(0).propertyNames())
                    .containsExactly(
                            "id",
                            "url",
                            "title",
                            "active",
                            "windowId",
                            "index",
                            "pinned",
                            "audible",
                            "mutedInfo",
                            "status");
            assertThat(tabs.get(0).path("active").asBoolean()).isTrue();

            server.result("tabs.close", Map.of("tabId", created.path("id")));
            assertThat(call("list").path("tabs")).hasSize(1);
        }

        @Test
        void goesBackAndForwardAndReloads() {
            call("navigate", "url", desk.url("second"));
            call("goBack");
            assertThat(script("location.search").asString()).isEqualTo("?first");
            call("goForward");
            assertThat(script("location.search").asString()).isEqualTo("?second");
            script("document.title = 'Changed'");
            call("reload", "bypassCache", true);
            assertThat(script("document.title").asString()).isEqualTo("Desk");
        }

        @Test
        void clicksAndTypesWithRealInput() {
            call("click", "selector", ".pick", "index", 1);
            assertThat(said()).isEqualTo("Two trusted=true");
            call("type", "selector", "#name", "text", "Ada");
            call("type", "selector", "#name", "text", " L", "append", true);
            assertThat(said()).isEqualTo("typed Ada L");
            call("type", "selector", "#name", "text", "");
            assertThat(said()).isEqualTo("typed");
        }

        @Test
        void scrollsWaitsAndReads() {
            call("click", "selector", "#later");
            assertThat(call("waitForElement", "selector", "#late").path("found").asBoolean())
                    .isTrue();
            assertThat(call("waitForElement", "selector", "#never", "timeout", 50)
                            .path("found")
                            .asBoolean())
                    .isFalse();
            assertThat(call("extractText").path("text").asString()).contains("Desk", "Here now");

            JsonNode second = call("findElements", "selector", ".pick").at("/elements/1");
            assertThat(second.path("text").asString()).isEqualTo("Two");
            assertThat(second.at("/attributes/class").asString()).isEqualTo("pick");
            assertThat(second.at("/rect/width").asDouble()).isPositive();
            assertThat(call("scroll", "y", 400).path("y").asInt()).isEqualTo(400);
        }

        @Test
        void runsBodiesAndExpressionsInEitherWorld() {
            assertThat(script("const n = await Promise.resolve(6); return n * 7;")
                            .asInt())
                    .isEqualTo(42);
            assertThat(script("typeof ofThePage").asString()).isEqualTo("undefined");
            assertThat(call("executeScript", "script", "typeof ofThePage", "world", "MAIN")
                            .asString())
                    .isEqualTo("string");
        }

        @Test
        void capturesAPictureAndAVideoThatPlays() throws IOException {
            JsonNode window = call("list").at("/tabs/0/windowId");
            String picture = server.result("tabs.captureScreenshot", Map.of("windowId", window))
                    .path("dataUrl")
                    .asString();
            byte[] png = Base64.getDecoder().decode(picture.substring("data:image/png;base64,".length()));
            assertThat(ImageIO.read(new ByteArrayInputStream(png)).getWidth()).isPositive();

            JsonNode streamId = server.result("tabs.captureVideo", Map.of("width", 320, "height", 200))
                    .path("streamId");
            JsonNode video = server.result("tabs.stopVideo", Map.of("streamId", streamId))
                    .path("dataUrl");

            JsonNode width = script("const video = Object.assign(document.createElement('video'), {muted: true, src: "
                    + Json.MAPPER.writeValueAsString(video) + "}); await video.play(); return video.videoWidth;");
            assertThat(width.asInt()).isEqualTo(320);
        }

        @Test
        void setsReadsAndDeletesCookiesAndStorage() {
            call("setCookie", "url", desk.url(""), "name", "tea", "value", "green", "httpOnly", true);
            JsonNode cookie = call("getCookies", "name", "tea").at("/cookies/0");
            assertThat(cookie.path("value").asString()).isEqualTo("green");
            assertThat(cookie.path("httpOnly").asBoolean()).isTrue();
            call("deleteCookie", "url", desk.url(""), "name", "tea");
            assertThat(call("getCookies", "url", desk.url(""), "name", "tea").path("cookies"))
                    .isEmpty();

            call("setLocalStorage", "key", "cup", "value", "full");
            assertThat(call("getLocalStorage", "key", "cup").at("/storage/cup").asString())
                    .isEqualTo("full");
            call("clearLocalStorage");
            assertThat(call("getLocalStorage").path("storage")).isEmpty();
        }

        @Test
        void wordsItsErrorsAndKeepsTheRelayClosed() {
            assertThat(error("", Map.of())).isEqualTo("Command not specified");
            assertThat(error("toString", Map.of())).isEqualTo("Unknown command: toString");
            assertThat(error("debugger.send", Map.of())).isEqualTo("Unknown command: debugger.send");
            assertThat(error("tabs.click", Map.of("tabId", tabId))).contains("needs the param \"selector\"");
            assertThat(error("tabs.click", Map.of("tabId", tabId, "selector", "#no")))
                    .isEqualTo("Element not found: #no");
        }

        private String error(String command, Map<String, ?> params) {
            return server.ask(command, params).path("error").asString();
        }

        private String said() {
            return call("extractText", "selector", "#said").at("/text/0").asString();
        }

        private JsonNode script(String script) {
            return call("executeScript", "script", script);
        }

        private JsonNode call(String command, Object... namesAndValues) {
            var params = new HashMap<String, Object>(Map.of("tabId", tabId));
            for (int i = 0; i < namesAndValues.length; i += 2) {
                params.put((String) namesAndValues[i], namesAndValues[i + 1]);
            }
            return server.result("tabs." + command, params);
        }
    }

    @Nested
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class PortholeDrivesAPlainExtension {
        private Porthole porthole;
        private Browser session;
        private Page page;

        @BeforeAll
        void attach() {
            porthole = Porthole.start(Settings.defaults()
                    .with(Settings.ATTACH, true)
                    .with(Settings.PORT, port)
                    .with(Settings.ALLOW_EXTENSION, List.of(ExtensionFiles.ID)));
            session = porthole.newBrowser();
            page = session.page();
        }

        @BeforeEach
        void openTheDesk() {
            page.open(desk.url("first"));
        }

        @AfterAll
        void detach() {
            session.close();
            porthole.close();
        }

        @Test
        void actsOnCssTargetsAndWaitsForThem() {
            page.css("body").css(".pick").nth(2).click();
            expect(page.css("#said")).toHaveText("Two trusted=true");
            page.css("#name").fill("Ada");
            page.css("#name").type("!");
            expect(page).toContainText("typed Ada!");
            page.css("#later").click();
            assertThat(page.css("#late").text()).isEqualTo("Here now");
            expect(page.css(".pick")).toHaveCount(2);
            expect(page.css("#popup")).toHaveAttribute("target", "_blank");
            expect(page.css("#never")).toBeHidden();
        }

        @Test
        void navigatesRunsScriptsAndKeepsData() {
            page.open(desk.url("second"));
            page.back();
            expect(page).toBeAt(desk.url("first"));
            expect(page).toHaveTitle("Desk");
            assertThat(page.evaluate("(a, b) => a * b", 6, 7)).isEqualTo(42);
            assertThat(page.screenshot().toArray()).startsWith(0x89, 'P', 'N', 'G');

            page.localStorage().set("pot", "warm");
            assertThat(page.localStorage().get("pot")).contains("warm");
            session.setCookie("milk", "oat");
            assertThat(page.evaluate("document.cookie")).isEqualTo("milk=oat");
            session.deleteCookie("milk");
            assertThat(session.cookies()).isEmpty();
        }

        @Test
        void failsWithTheSameCodesAsOtherBackends() {
            Page shortTimeoutPage = page.withTimeout(Duration.ofMillis(100));

            assertThat(failure(() -> shortTimeoutPage.css("#never").click()).code())
                    .isEqualTo(ErrorCode.NOT_FOUND);
            assertThat(failure(() -> shortTimeoutPage.css(".pick").click()).code())
                    .isEqualTo(ErrorCode.AMBIGUOUS);
            assertThat(failure(() -> shortTimeoutPage.css("#off").click()).code())
                    .isEqualTo(ErrorCode.DISABLED);
            assertThat(failure(() -> shortTimeoutPage.css("p[").click()).code()).isEqualTo(ErrorCode.INVALID_SELECTOR);
            assertThat(failure(() -> expect(shortTimeoutPage).toHaveTitle("Chair"))
                            .code())
                    .isEqualTo(ErrorCode.CHECK_FAILED);
        }

        @Test
        void refusesTheRestByName() {
            assertThat(refused(() -> page.button("One").click())).isEqualTo("named-targets");
            assertThat(refused(() -> page.css("#later").hover())).isEqualTo("Hover");
            assertThat(refused(() -> page.css("#later").doubleClick())).containsIgnoringCase("count");
            assertThat(refused(() -> expect(page.css("#name")).toBeFocused())).isEqualTo("Expect FOCUSED");
        }

        private static String refused(Executable call) {
            return failure(call).problem().get(Problem.CAPABILITY).orElseThrow().name();
        }

        private static PortholeException failure(Executable call) {
            return assertThrows(PortholeException.class, call);
        }
    }
}

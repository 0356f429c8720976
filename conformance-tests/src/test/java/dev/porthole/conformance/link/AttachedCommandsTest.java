package dev.porthole.conformance.link;

import static dev.porthole.ErrorCode.DISCONNECTED;
import static dev.porthole.ErrorCode.FORBIDDEN;
import static dev.porthole.ErrorCode.UNSUPPORTED;
import static dev.porthole.Porthole.expect;
import static dev.porthole.engine.shared.Json.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.extension.shared.Secret;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.network.Reply;
import dev.porthole.port.storage.ClearStorage;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** The port's commands in the user's own browser, which has a back-forward cache and no browser contexts. */
class AttachedCommandsTest extends Cases {
    @TempDir
    static Path home;

    private static UsersBrowser users;
    private static Popup popup;
    private static Porthole porthole;

    @BeforeAll
    static void attach() throws IOException {
        int port = UsersBrowser.freePort();
        Settings settings = Settings.defaults()
                .with(Settings.ATTACH, true)
                .with(Settings.PORT, port)
                .with(Settings.PAIRING_FILE, home.resolve("pairing.json"));
        Secret pairing = Pairing.renew(settings);
        ExtensionFiles.copyTo(home.resolve("extension"));
        ObjectNode preferences = object();
        preferences
                .putObject("download")
                .put("default_directory", home.resolve("downloads").toString());
        Bytes.utf8(preferences.toString()).saveTo(home.resolve("profile/Default/Preferences"));
        users = new UsersBrowser(home.resolve("profile"), home.resolve("extension"));
        popup = new Popup(users);
        popup.pair(Pairing.code(pairing, port));
        porthole = Porthole.start(settings);
    }

    @AfterAll
    static void quit() throws IOException {
        porthole.close();
        users.close();
    }

    @BeforeEach
    void openSession() {
        begin(porthole);
    }

    @AfterEach
    void closeSession() {
        close();
    }

    @Test
    void theUsersClipboardIsWhatEverySessionPastes() {
        page.open("/clipboard.html");
        page.css("#source").fill("the user's");
        page.press("ControlOrMeta+A");
        page.press("ControlOrMeta+C");
        browser.close();

        Page later = anotherBrowser().page();
        later.open("/clipboard.html");
        later.css("#target").press("ControlOrMeta+V");

        assertThat(later.css("#target").value()).isEqualTo("the user's");
    }

    @ParameterizedTest
    @CsvSource({"MacIntel, Meta", "Win32, Control"})
    void controlOrMetaFollowsTheBrowsersSystem(String platform, String modifier) {
        page.open("/clipboard.html?on-" + platform);
        var window = users.awaitTarget("on-" + platform);
        window.send(
                "Emulation.setUserAgentOverride",
                object().put("userAgent", "Any").put("platform", platform));
        window.evaluate("pressed = []; addEventListener('keydown', (event) => pressed.push(event.key))");

        page.css("#source").press("ControlOrMeta+A");

        assertThat(window.evaluate("pressed.join('+')").asString()).isEqualTo(modifier + "+a");
    }

    @Test
    void aFrameOfAnotherExtensionCutsTheTabOffUntilItIsGone() {
        Path other = Path.of("src/test/resources/dev/porthole/conformance/link/other-extension");
        String id = users.send(
                        "Extensions.loadUnpacked",
                        object().put("path", other.toAbsolutePath().toString()))
                .path("id")
                .asString();
        page.open("/clipboard.html?with-another-extension");

        var window = users.awaitTarget("with-another-extension");
        window.evaluate("document.body.insertAdjacentHTML('beforeend', '<iframe id=menu src=chrome-extension://" + id
                + "/manifest.json>')");

        Waiting.until(
                "a command names the other extension",
                () -> catchThrowable(page::title) instanceof PortholeException failure
                        && failure.code() == DISCONNECTED
                        && String.valueOf(failure.getMessage()).startsWith("Another extension, such as a password"));

        window.evaluate("menu.remove()");

        Waiting.until("the tab can be reached again", () -> catchThrowable(page::title) == null);
        page.css("#source").fill("back again");
        assertThat(window.evaluate("source.value").asString()).isEqualTo("back again");
    }

    @Test
    void nothingThatWouldClearTheUsersDataIsOffered() {
        assertThat(porthole.capabilities())
                .doesNotContain(
                        Capability.ISOLATED_SESSIONS,
                        Capability.of(DeleteCookies.class),
                        Capability.of(ClearStorage.class),
                        Capability.of(LoadState.class));
        fails(UNSUPPORTED, browser::deleteCookies);
    }

    @Test
    void aPageComesBackFromTheBackForwardCacheAndTakesInput() {
        page.open("/first.html");
        page.evaluate("window.mark = 7");
        page.open("/second.html");

        assertThat(page.back()).isEqualTo(new Navigated(site.url("/first.html"), 200));

        assertThat(page.evaluate("window.mark")).isEqualTo(7);
        page.link("Second").click();
        expect(page.heading("Second")).toBeVisible();
    }

    @Test
    void popupsJoinTheSession() {
        Page opener = browser.page();
        opener.open("/first.html");

        opener.link("Second, in a new tab").click();
        expect(browser.awaitNewPage().heading("Second")).toBeVisible();
        opener.button("Pop up").click();
        browser.awaitNewPage().button("Done").click();

        awaitLog(opener, "message done");
    }

    @Test
    void aTabInTheBackgroundWorksAndCanBePictured() {
        page.open("/first.html");
        Page behind = browser.newPage(OpenTab.BACKGROUND.is(true));
        behind.open(Site.framing("Inner", site.otherUrl("/controls.html")));

        behind.frame("Inner").checkbox("Terms").check();

        assertThat(logOf(behind.frame("Inner"))).containsExactly("terms true");
        assertThat(image(behind.screenshot()).getWidth()).isPositive();
    }

    @Test
    void aDownloadIsFoundAndStaysTheUsers() throws IOException {
        page.open("/controls.html");
        page.link("Export").click();

        Path file = browser.download("report.csv").file();
        browser.close();

        assertThat(file).startsWith(home).hasContent("a,b");
    }

    @Test
    void cookiesStubsAndSizeWork() {
        browser.setCookie("tea", "green");
        browser.stub("/made-up", Reply.text("text/plain", "Invented"));

        page.open("/made-up");
        page.resize(640, 480);

        expect(page).toContainText("Invented");
        assertThat(page.evaluate("[document.cookie, innerWidth]")).isEqualTo(List.of("tea=green", 640));
        assertThat(browser.cookies()).extracting(Cookie::name).containsExactly("tea");
    }

    @Test
    void aTabThatWouldAskBeforeLeavingClosesAnyway() {
        page.open("/dialogs.html");
        page.button("Guard").click();

        page.close();

        assertThat(browser.tabs()).isEmpty();
    }

    @Test
    void aSharedTabIsListedDrivenAndLeftOpen() {
        var own = users.open(site.url("/first.html"), true);
        assertThat(browser.tabs()).isEmpty();
        popup.click("#share");
        popup.awaitText("Shared by you");

        assertThat(browser.tabs()).extracting(Tab::url).containsExactly(site.url("/first.html"));
        Page shared = browser.page("First");
        shared.button("Route").click();
        fails(FORBIDDEN, shared::close);
        browser.close();

        assertThat(own.evaluate("location.pathname").asString()).isEqualTo("/orders/7");
        own.close();
        Waiting.until("the closed tab is no longer shared", () -> !popup.text().contains("Shared by you"));
    }
}

package dev.porthole.conformance.link;

import static dev.porthole.Porthole.expect;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.extension.shared.Secret;
import dev.porthole.nativemessaging.shared.HostInstallation;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What befalls a session in the user's own browser, which here has a window on an X server of our own. */
@Tag("ci")
@EnabledOnOs(OS.LINUX)
class AttachedFaultsTest {
    /** Where on the screen the debugging bar, which sits right above the page, has its closing button. */
    private static final String BAR_BUTTON =
            "[screenX + outerWidth - 32, screenY + outerHeight - innerHeight - 26].map(Math.round)";

    /** The tabs and the toolbar are 87 pixels high, and the bar 56. */
    private static final String BAR_IS_OUT = "outerHeight - innerHeight > 130";

    private static final String NOT_HEADLESS =
            "for word; do shift; [ \"$word\" = --headless ] || set -- \"$@\" \"$word\"; done; exec \"$@\"";

    @TempDir
    static Path home;

    private static Process screen;
    private static String display;
    private static Desk desk;
    private static UsersBrowser users;
    private static Popup popup;
    private static Porthole porthole;

    @BeforeAll
    static void attach() throws IOException {
        screen = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x1000x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + screen.inputReader(UTF_8).readLine();
        Settings settings = Settings.defaults()
                .with(Settings.BACKEND, "native")
                .with(Settings.ATTACH, true)
                .with(Settings.TIMEOUT, Duration.ofMinutes(10))
                .with(Settings.SOCKET, home.resolve("s"))
                .with(Settings.PAIRING_FILE, home.resolve("pairing.json"));
        Secret pairing = Pairing.renew(settings);
        desk = new Desk();
        ExtensionFiles.copyTo(home.resolve("extension"));
        new HostInstallation(new Platform(Platform.Os.LINUX, home, Map.of())).install(settings.get(Settings.SOCKET));
        users = new UsersBrowser(
                List.of("env", "-u", "WAYLAND_DISPLAY", "DISPLAY=" + display, "/bin/sh", "-c", NOT_HEADLESS, "sh"),
                home.resolve(".config/chromium"),
                home.resolve("extension"));
        popup = new Popup(users);
        popup.pair(Pairing.code(pairing, UsersBrowser.freePort()));
        porthole = Porthole.start(settings);
    }

    @AfterAll
    static void quit() throws IOException {
        try {
            porthole.close();
            users.close();
            desk.close();
        } finally {
            screen.destroy();
        }
    }

    @Test
    void cancellingTheDebuggerEndsTheCallAndResumeLetsTheNextSessionWork() {
        try (Browser session = porthole.newBrowser()) {
            var call = endlessCall(session);
            var tab = users.awaitTarget(desk.url("waiting"));

            // Until the bar has slid in, the browser's menu button is in that place.
            Waiting.until("the bar is out", () -> tab.evaluate(BAR_IS_OUT).asBoolean());
            // It may still move by its last few pixels, and a click that then misses hits only the bar.
            Waiting.until("the bar is closed", () -> {
                var place = tab.evaluate(BAR_BUTTON);
                click(place.path(0).asInt(), place.path(1).asInt());
                return call.handle((failure, none) -> true)
                        .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                        .join();
            });

            assertThat(call.join())
                    .hasMessageContaining("Debugging of this tab was cancelled")
                    .returns(ErrorCode.DISCONNECTED, PortholeException::code);
            tab.close();
        }
        popup.awaitText("Stopped");
        popup.click("#resume");
        popup.awaitText("by native messaging");
        assertTheNextSessionWorks();
    }

    @Test
    void aKilledHostEndsTheCallAndTheBrowserStartsAnother() {
        try (Browser session = porthole.newBrowser()) {
            var call = endlessCall(session);
            var tab = users.awaitTarget(desk.url("waiting"));
            List<ProcessHandle> hosts = ProcessHandle.current()
                    .descendants()
                    .filter(process -> List.of(process.info().arguments().orElse(new String[0]))
                            .contains(home.resolve("s").toString()))
                    .toList();
            assertThat(hosts).hasSize(1);

            hosts.get(0).destroyForcibly();

            assertThat(Waiting.get(call).code()).isEqualTo(ErrorCode.DISCONNECTED);
            tab.close();
        }
        assertTheNextSessionWorks();
    }

    private static CompletableFuture<PortholeException> endlessCall(Browser session) {
        Page page = session.page();
        page.open(desk.url("waiting"));
        var call = CompletableFuture.supplyAsync(
                () -> assertThrows(
                        PortholeException.class, () -> page.evaluate("new Promise(() => console.log('Waiting'))")),
                task -> new Thread(task).start());
        assertThat(session.events()
                        .await(
                                0,
                                Event.Console.class,
                                said -> said.text().equals("Waiting"),
                                Deadline.after(Waiting.TIMEOUT)))
                .isPresent();
        return call;
    }

    private static void assertTheNextSessionWorks() {
        try (Browser next = porthole.newBrowser()) {
            Page page = next.page().withTimeout(Waiting.TIMEOUT);
            page.open(desk.url("next"));
            page.button("Two").click();
            expect(page).toContainText("Two trusted=true");
        }
    }

    private static void click(int x, int y) {
        var command = new ProcessBuilder("xdotool", "mousemove", "" + x, "" + y, "click", "1");
        command.environment().put("DISPLAY", display);
        try {
            assertThat(Waiting.get(command.start().onExit()).exitValue()).isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

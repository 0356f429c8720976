package dev.porthole.playwright;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The browser, a page or Playwright's driver stops working. Only processes below this JVM are ever ended. */
@Tag("browser")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot read a command line there")
class FaultsTest {
    private static final String PAGE = "data:text/html,<h1>Up</h1>";

    private final Settings settings = Settings.load().with(Settings.BACKEND, "playwright");

    @Test
    void aPageThatLoopsForEverTimesOutAndHoldsUpNoOtherSession() {
        try (Porthole porthole = Porthole.start(settings);
                Browser stuck = porthole.newBrowser();
                Browser other = porthole.newBrowser()) {
            stuck.page().open(PAGE);
            Page hasty = stuck.page().withTimeout(Duration.ofMillis(200));

            var failure = assertThrows(PortholeException.class, () -> hasty.evaluate("() => { for (;;); }"));

            assertThat(failure.code()).isEqualTo(ErrorCode.TIMEOUT);
            assertWorks(other);
        }
    }

    @Test
    void whenTheBrowserOrTheDriverIsKilledItsSessionSaysSoAndTheNextOneWorks() {
        killTheBrowserAndThenTheDriver(settings);
    }

    @Test
    @Tag("ci")
    void firefoxIsReplacedInTheSameWay() {
        killTheBrowserAndThenTheDriver(settings.with(Settings.BROWSER, "firefox"));
    }

    private static void killTheBrowserAndThenTheDriver(Settings settings) {
        try (Porthole porthole = Porthole.start(settings)) {
            assertDisconnectedBy(porthole, () -> driver().children().forEach(ProcessHandle::destroyForcibly));
            assertDisconnectedBy(porthole, () -> driver().destroyForcibly());
            try (Browser next = porthole.newBrowser()) {
                assertWorks(next);
            }
        }
    }

    @Test
    void closingLeavesNoProcessAndNoFile() {
        List<ProcessHandle> started = new ArrayList<>();
        Path scratch;
        try (Porthole porthole = Porthole.start(settings)) {
            assertWorks(porthole.newBrowser());
            started.add(driver());
            started.addAll(driver().children().toList());
            String script = Stream.of(driver().info().arguments().orElseThrow())
                    .filter(argument -> argument.startsWith("file:"))
                    .findFirst()
                    .orElseThrow();
            scratch = Path.of(URI.create(script)).getParent();
            assertThat(scratch).isDirectoryContaining("glob:**/playwright_chromium*");
        }

        assertThat(started).hasSize(2).noneMatch(ProcessHandle::isAlive);
        assertThat(scratch).doesNotExist();
    }

    private static void assertDisconnectedBy(Porthole porthole, Runnable kill) {
        try (Browser doomed = porthole.newBrowser()) {
            assertWorks(doomed);
            long cursor = doomed.events().cursor();
            var waiting = CompletableFuture.supplyAsync(() -> assertThrows(
                    PortholeException.class,
                    () -> doomed.page().evaluate("new Promise(() => console.log('waiting'))")));
            assertThat(doomed.events()
                            .await(cursor, Event.Console.class, any -> true, Deadline.after(Duration.ofSeconds(10))))
                    .isPresent();

            kill.run();

            assertThat(waiting.join().code()).isEqualTo(ErrorCode.DISCONNECTED);
            assertThat(assertThrows(PortholeException.class, doomed::tabs).code())
                    .isEqualTo(ErrorCode.DISCONNECTED);
        }
    }

    private static void assertWorks(Browser browser) {
        browser.page().open(PAGE);
        expect(browser.page().heading("Up")).toBeVisible();
    }

    private static ProcessHandle driver() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").endsWith("run-driver"))
                .findFirst()
                .orElseThrow();
    }
}

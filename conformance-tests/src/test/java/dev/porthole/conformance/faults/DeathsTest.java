package dev.porthole.conformance.faults;

import static dev.porthole.ErrorCode.DISCONNECTED;
import static dev.porthole.ErrorCode.OUTCOME_UNKNOWN;
import static dev.porthole.ErrorCode.TAB_CRASHED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.ChosenChromium;
import dev.porthole.conformance.internal.Site;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A process is killed in the middle of a click. Each kill meets the browser that replaced the last one. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeathsTest {
    private static final String BROWSER_ENDED = "The browser has ended";
    private static final String BROWSER_KILLED = BROWSER_ENDED + ": it was killed";
    private static final int LOOKS_AT_REST = 5;

    @Test
    void overThePipe() {
        overThePipe(Settings.load().with(Settings.BACKEND, "devtools"));
    }

    @Test
    @Tag("ci")
    void overThePipeToTheFullBrowser() {
        overThePipe(ChosenChromium.fullBrowser());
    }

    private static void overThePipe(Settings settings) {
        try (var rig = new Rig(settings)) {
            loseTheConnection(rig, Part.BROWSER, BROWSER_KILLED);
            loseTheRenderers(rig);
        }
    }

    @Test
    @Tag("ci")
    void overTheWebSocket() {
        try (var rig = new Rig("extension")) {
            loseTheConnection(rig, Part.BROWSER, BROWSER_KILLED);
            loseTheConnection(rig, Part.EXTENSION, "The browser still runs, but Porthole's extension");
            loseTheConnection(rig, Part.NETWORK_SERVICE, "or its socket, has ended");
            loseTheRenderers(rig);
        }
    }

    @Test
    void aCrashIsToldFromAKill() {
        try (var rig = new Rig(ChosenChromium.fullBrowser());
                Site site = Site.start()) {
            var payment = Rig.failingPayment(rig.atTheTill(site), site);

            Part.BROWSER.signalAmong(rig.processes(), "ABRT");

            assertThat(payment.join()).hasMessageContaining(BROWSER_ENDED + ": it crashed with signal 6.");
        }
    }

    @Test
    @Tag("ci")
    void overNativeMessaging() {
        try (var rig = new Rig("native")) {
            loseTheConnection(rig, Part.BROWSER, BROWSER_KILLED);
            loseTheConnection(rig, Part.EXTENSION, "The browser still runs, but Porthole's extension");
            loseTheConnection(rig, Part.HOST, "or its native host, has ended");
            loseTheRenderers(rig);
        }
    }

    @Test
    @Tag("ci")
    void throughPlaywright() {
        try (var rig = new Rig("playwright")) {
            loseTheConnection(rig, Part.BROWSER, BROWSER_ENDED);
            loseTheConnection(rig, Part.DRIVER, "Playwright's driver has ended");
            loseTheRenderers(rig);
        }
    }

    private static void loseTheConnection(Rig rig, Part part, String cause) {
        List<ProcessHandle> replaced = kill(rig, part, OUTCOME_UNKNOWN, DISCONNECTED, cause);

        // A driver that outlives its browser is kept.
        Rig.await(
                "nothing is left of the old browser",
                () -> replaced.stream()
                        .filter(process -> !Part.DRIVER.is(process))
                        .noneMatch(Part::runs));
    }

    private static void loseTheRenderers(Rig rig) {
        kill(rig, Part.RENDERERS, TAB_CRASHED, TAB_CRASHED, "The tab crashed");
    }

    /** Returns the processes that there were. */
    private static List<ProcessHandle> kill(Rig rig, Part part, ErrorCode inMidClick, ErrorCode later, String cause) {
        try (Site site = Site.start()) {
            Page page = rig.atTheTill(site);
            var payment = Rig.failingPayment(page, site);
            if (part == Part.RENDERERS) {
                awaitRest(rig);
            }
            List<ProcessHandle> processes = rig.processes();

            PortholeException failure = Rig.timed(part + " killed, until the failure", () -> {
                part.killAmong(processes);
                return payment.join();
            });

            assertThat(failure).hasMessageContaining(cause).returns(inMidClick, PortholeException::code);
            assertThat(Rig.failureOf(page::text).join())
                    .hasMessageContaining(cause)
                    .returns(later, PortholeException::code);
            if (part == Part.RENDERERS) {
                awaitRest(rig);
            }
            page.browser().close();
            Rig.timed(part + " killed, the next scenario", rig::assertTheNextSessionWorks);
            assertThat(site.hits("/held")).as("payments").hasSize(1);
            return processes;
        }
    }

    /** Lets the browser prepare the next session's tab, so that this dies too, and later notice that it has. */
    private static void awaitRest(Rig rig) {
        var looks = new AtomicInteger();
        Rig.await("the browser rests", () -> {
            boolean busy = rig.processes().stream().anyMatch(Part::isBusy);
            return looks.updateAndGet(count -> busy ? 0 : count + 1) == LOOKS_AT_REST;
        });
    }
}

package dev.porthole.conformance.faults;

import static dev.porthole.ErrorCode.OUTCOME_UNKNOWN;
import static dev.porthole.ErrorCode.TIMEOUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Site;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A process freezes, and closes no socket. Each such fault takes 10 s to tell, so they all run side by side. */
@Tag("ci")
@EnabledOnOs(OS.LINUX)
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SilenceTest {
    /** Gives the shortest silence that the watchdog gives up on. */
    private static final Settings SETTINGS = Settings.load().with(Settings.LOAD_TIMEOUT, Duration.ofSeconds(20));

    private final List<Victim> victims = new ArrayList<>();

    private record Victim(String name, Part part, Rig rig, Site site, Page page, List<ProcessHandle> processes) {}

    @AfterEach
    void quit() {
        for (Victim victim : victims) {
            victim.rig().close();
            victim.site().close();
        }
    }

    @Test
    void aSilentBrowserIsGivenUpAndReplacedAndOneThatWaitsForItsServerIsNot() {
        Victim healthy = start("extension", Part.BROWSER);
        Victim direct = start("devtools", Part.BROWSER);
        Victim host = start("native", Part.HOST);
        Victim browser = start("extension", Part.BROWSER);
        Victim driver = start("playwright", Part.DRIVER);
        Victim extension = start("extension", Part.EXTENSION);
        Victim drivenBrowser = start("playwright", Part.BROWSER);

        var slowPayment = Rig.meanwhile(() -> {
            healthy.page().button("Pay").click();
            return healthy.page().text();
        });
        List<CompletableFuture<Victim>> scenarios = List.of(
                freezeInMidClick(direct),
                freezeInMidClick(host),
                freezeInMidClick(browser),
                freezeInMidClick(driver),
                freezeBeforeAShortCall(extension),
                freezeBeforeAShortCall(drivenBrowser));

        for (CompletableFuture<Victim> scenario : scenarios) {
            List<ProcessHandle> replaced = scenario.join().processes();
            Rig.await(
                    "nothing is left of the old browser",
                    () -> replaced.stream().noneMatch(Part::runs));
        }
        healthy.site().release();
        assertThat(slowPayment.join()).contains("Paid");
    }

    private Victim start(String backend, Part part) {
        var rig = new Rig(SETTINGS.with(Settings.BACKEND, backend));
        Site site = Site.start();
        var victim =
                new Victim(backend + ", " + part + " frozen", part, rig, site, rig.atTheTill(site), rig.processes());
        victims.add(victim);
        return victim;
    }

    private static CompletableFuture<Victim> freezeInMidClick(Victim victim) {
        var payment = Rig.failingPayment(victim.page(), victim.site());
        victim.part().freezeAmong(victim.processes());
        return Rig.meanwhile(() -> {
            assertThat(Rig.timed(victim.name() + ", until it is given up", payment::join))
                    .hasMessageContaining("The browser answered nothing for 10 s")
                    .returns(OUTCOME_UNKNOWN, PortholeException::code);
            goOn(victim);
            assertThat(victim.site().hits("/held")).as("payments").hasSize(1);
            return victim;
        });
    }

    /** The call runs out of time before the verdict, which the next session must then bring about. */
    private static CompletableFuture<Victim> freezeBeforeAShortCall(Victim victim) {
        victim.part().freezeAmong(victim.processes());
        var call = Rig.failureOf(victim.page().withTimeout(Duration.ofSeconds(5))::text);
        return Rig.meanwhile(() -> {
            assertThat(Rig.timed(victim.name() + ", a call of 5 s", call::join))
                    .hasMessageContaining("The browser itself has answered nothing")
                    .returns(TIMEOUT, PortholeException::code);
            goOn(victim);
            return victim;
        });
    }

    private static void goOn(Victim victim) {
        victim.page().browser().close();
        victim.rig().assertTheNextSessionWorks();
    }
}

package dev.porthole.conformance;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Site;
import dev.porthole.shared.TakeWaits;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether time is skipped is a setting of the backend's start, so no case of the suite can choose. */
class IdleTimeTest {
    private static Porthole start(String backend, boolean realTime) {
        return Porthole.start(Settings.load()
                .with(Settings.BACKEND, backend)
                .with(Settings.TIMEOUT, Duration.ofSeconds(20))
                .with(Settings.HEADED, false)
                .with(Settings.REAL_TIME, realTime));
    }

    /** Has the page run its timers, and returns how much of their time was skipped. */
    private static Duration skippedBy(Browser browser, Site site, String button, String result) {
        Page page = browser.page();
        page.open(site.url("/pending/clock.html"));
        page.button(button).click();
        expect(page).toContainText(result);
        return browser.execute(new TakeWaits(page.id())).stream()
                .map(TakeWaits.Wait::skipped)
                .reduce(Duration.ZERO, Duration::plus);
    }

    private static boolean leads(Browser browser) {
        long date = ((Number) browser.page().evaluate("Date.now()")).longValue();
        return date > System.currentTimeMillis() + 5;
    }

    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension", "playwright"})
    void shortTimersAreSkippedAndTheLeadEndsWithTheSession(String backend) {
        try (Site site = Site.start();
                Porthole porthole = start(backend, false)) {
            try (Browser first = porthole.newBrowser()) {
                assertThat(skippedBy(first, site, "Chain", "Done")).isPositive();
            }
            try (Browser next = porthole.newBrowser()) {
                next.page().open(site.url("/pending/clock.html"));
                assertThat(leads(next)).isFalse();
            }
        }
    }

    @Test
    void anAnimationThatStepsWaitForIsSkipped() {
        try (Site site = Site.start();
                Porthole porthole = start("devtools", false);
                Browser browser = porthole.newBrowser()) {
            assertThat(skippedBy(browser, site, "Fade", "Faded")).isPositive();
        }
    }

    @Test
    void noActionWaitsForAScriptThatOnlyThePageReads() {
        try (Site site = Site.start();
                Porthole porthole = start("devtools", false);
                Browser browser = porthole.newBrowser()) {
            Page page = browser.page();
            page.open(site.url("/pending/own-script.html"));
            page.button("Send").click();
            assertThat(browser.execute(new TakeWaits(page.id())).toString()).doesNotContain("the script");
        }
    }

    @Test
    void realTimeSkipsNothing() {
        try (Site site = Site.start();
                Porthole porthole = start("devtools", true);
                Browser browser = porthole.newBrowser()) {
            assertThat(skippedBy(browser, site, "Order", "fourth")).isZero();
            assertThat(leads(browser)).isFalse();
        }
    }

    @Test
    void aRecordedTabKeepsRealTime() {
        try (Site site = Site.start();
                Porthole porthole = start("devtools", false);
                Browser browser = porthole.newBrowser()) {
            browser.page().startVideo();
            assertThat(skippedBy(browser, site, "Order", "fourth")).isZero();
        }
    }
}

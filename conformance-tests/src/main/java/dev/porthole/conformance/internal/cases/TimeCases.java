package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.shared.SetTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;

/** The clock that a test sets. */
final class TimeCases extends Cases {
    private static final String PAGE = "/pending/time.html";
    private static final LocalDateTime MORNING = LocalDateTime.of(2131, 3, 4, 9, 30);
    private static final String LOADED = "Loaded 2131-03-04 09:30";

    @Case
    void theTimeHoldsInEveryDocumentOfItsSessionAlone() {
        needs(Capability.of(SetTime.class));
        browser.setTime(MORNING);
        assertThat(logOf(visit(PAGE))).containsExactly(LOADED);
        page.open(Site.framing("Inner", site.otherUrl(PAGE)));
        assertThat(logOf(page.frame("Inner"))).containsExactly(LOADED);
        browser.newPage();
        assertThat(logOf(visit(PAGE))).containsExactly(LOADED);

        Browser other = anotherBrowser();
        other.page().open(PAGE);
        assertThat(other.page().text()).contains("Loaded 20");
    }

    @Case
    void settingTheTimeChangesAnOpenPageAndFiresNoTimer() {
        needs(Capability.of(SetTime.class));
        page.open(PAGE);
        browser.setTime(Instant.parse("2131-03-04T09:30:00Z"));
        assertThat(String.valueOf(page.evaluate("new Date().toISOString()"))).startsWith("2131-03-04T09:30");
        assertThat(logOf(page)).hasSize(1);
    }

    @Case
    void timersThatFallDueFireInOrderEachAtItsTime() {
        needs(Capability.of(SetTime.class));
        browser.setTime(MORNING);
        page.open(PAGE);
        browser.passTime(Duration.ofMinutes(15));
        assertThat(logOf(page))
                .containsExactly(LOADED, "Saved at 09:36", "Warning at 09:40", "Saved at 09:42", "Signed out at 09:43");
        page.reload();
        assertThat(logOf(page)).containsExactly("Loaded 2131-03-04 09:45");
    }

    @Case
    void aTimeThatTheZoneSkipsIsRefused() {
        needs(Capability.of(SetTime.class));
        browser.emulate(Emulate.TIME_ZONE.is("Europe/Berlin"));
        assertThat(fails(INVALID_ARGUMENT, () -> browser.setTime(LocalDateTime.of(2031, 3, 30, 2, 30))))
                .hasMessageContaining("does not exist");
        fails(INVALID_ARGUMENT, () -> browser.passTime(Duration.ofMinutes(-1)));
    }
}

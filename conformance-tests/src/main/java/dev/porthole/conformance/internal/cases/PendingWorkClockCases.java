package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.time.Duration;
import java.util.regex.Pattern;

/** What holds whether or not idle time is skipped. */
final class PendingWorkClockCases extends Cases {
    private void press(String button) {
        visit("/pending/clock.html").button(button).click();
    }

    @Case
    void timersRunInTheOrderOfRealTime() {
        press("Order");
        page.settle();
        assertThat(logOf(page)).containsExactly("first", "second", "TimeoutError", "third", "fourth");
    }

    @Case
    void whatAFrameBeginsComesBeforeALaterTimer() {
        press("Grow");
        awaitLog(page, "last");
        assertThat(logOf(page)).containsExactly("resized", "faded", "last");
    }

    @Case
    void aLateTickThatChangesThePageGetsItsFrame() {
        press("Tick");
        awaitLog(page, "last");
        assertThat(logOf(page)).containsExactly("resized", "last");
    }

    @Case
    void anIntervalThatScrollsIsStoppedByItsScrollEvents() {
        press("Roll");
        awaitLog(page, "stopped");
        assertThat(logOf(page)).containsExactly("stopped in time");
    }

    @Case
    void everyClockAgreesWithATimer() {
        press("Measure");
        awaitLog(page, "Behind");
        assertThat(logOf(page)).containsExactly("Behind: none");
    }

    @Case
    void theDateDoesNotGoBackInTheNextDocument() {
        press("Leave");
        expect(page.css("#log")).toContainText(Pattern.compile("wards"));
        assertThat(logOf(page)).containsExactly("Onwards");
    }

    @Case
    void aCheckSeesWhatShowsBetweenTwoTimers() {
        press("Flash");
        expect(page).toContainText("Copied");
    }

    @Case
    void workThatWouldComeAfterTheTimeoutIsTooLate() {
        press("Chain");
        fails(
                CHECK_FAILED,
                () -> expect(page.withTimeout(Duration.ofMillis(1_500))).toContainText("Done"));
        awaitLog(page, "Done");
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.STILL_BUSY;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Locator;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** A frame's first, blank document hands its window to the next, with whatever a search has left there. */
final class LateFramesCases extends Cases {
    private Locator frameSearchedWhileBlank() {
        page.open("/traps/pointer.html?lazy-frame");
        fails(NOT_FOUND, () -> shortTimeoutPage.button("Save").click());
        page.find("Further down").click();
        awaitLog(page, "loaded");
        return page.frame("Inner");
    }

    @Case
    void aClickArrives() {
        Locator frame = frameSearchedWhileBlank();
        frame.button("Save").click();
        assertThat(logOf(frame)).containsExactly("saved");
    }

    @Case
    void aNavigationThatIsCalledOffIsNotWaitedFor() {
        Locator frame = frameSearchedWhileBlank();
        frame.button("Waver").click();
        awaitLog(frame, "stayed");
    }

    @Case
    void aNegativeCheckWaitsForAScriptThatAClickAsksFor() {
        frameSearchedWhileBlank().button("Pay").click();
        fails(STILL_BUSY, () -> expect(shortTimeoutPage.frame("Inner")).not().toContainText("Declined"));
    }
}

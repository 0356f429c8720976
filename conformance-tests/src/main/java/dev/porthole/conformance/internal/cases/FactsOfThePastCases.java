package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.util.List;

/** Checks that something has not been shown at any moment since the last action began. */
final class FactsOfThePastCases extends Cases {
    private void open() {
        expect(visit("/traps/facts.html?flashes").region("Messages")).toContainText("Done");
    }

    private void sawText(String text) {
        assertThat(fails(CHECK_FAILED, () -> expect(page).toNeverContainText(text)))
                .hasMessageContaining("never to see \"" + text + "\"");
    }

    @Case
    void textThatHasComeAndGoneCountsUntilTheNextAction() {
        open();
        sawText("Loading error");
        page.button("Save").click();
        expect(page.region("Messages")).toContainText("Done");
        sawText("Error: not saved");
        fails(CHECK_FAILED, () -> expect(page.region("Messages")).toNeverContainText("not saved"));
        expect(page.region("Other")).toNeverContainText("not saved");
        expect(page).toNeverContainText("Loading error");
        page.button("Connect").click();
        expect(page).toNeverContainText("not saved");
        sawText("Offline");
    }

    @Case
    void aTargetThatHasComeAndGoneCounts() {
        open();
        page.button("Save").click();
        expect(page.region("Messages")).toContainText("Done");
        for (Locator shown : List.of(
                page.find(Kind.ALERT),
                page.find(Kind.ALERT, "not saved"),
                page.css("section > .toast"),
                page.region("Messages").find(Kind.ALERT))) {
            fails(CHECK_FAILED, () -> expect(shown).toNeverAppear());
        }
        expect(page.find(Kind.DIALOG)).toNeverAppear();
        expect(page.find(Kind.ALERT, "Saved twice")).toNeverAppear();
        expect(page.region("Other").find(Kind.ALERT)).toNeverAppear();
    }

    @Case
    void whatWasOnlyInTheMarkupDoesNotCount() {
        open();
        page.button("Tidy").click();
        expect(page).toNeverContainText("Error");
        expect(page).toNeverContainText("Offline");
        sawText("Fine");
    }

    @Case
    void whatComesLateOrInAFrameCounts() {
        open();
        page.button("Wait").click();
        sawText("Late error");
        page.button("Pay").click();
        sawText("Framed error");
    }

    @Case
    void whatTheActionRemovedOrThePageLeftBehindCounts() {
        open();
        page.button("Dismiss").click();
        sawText("Old warning");
        page.button("Leave").click();
        expect(page).toBeAt("/first.html");
        sawText("Parting error");
    }
}

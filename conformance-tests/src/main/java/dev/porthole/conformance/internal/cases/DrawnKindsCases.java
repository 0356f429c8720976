package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.COVERED;
import static dev.porthole.ErrorCode.DISABLED;
import static dev.porthole.Porthole.expect;
import static dev.porthole.conformance.internal.cases.TargetNamesCases.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** Kinds, names and states that only an element's drawing gives it. Each case also has a look-alike that must not match. */
final class DrawnKindsCases extends Cases {
    private Page kinds() {
        return visit("/targets/drawn-kinds.html");
    }

    @Case
    void aClickableBoxIsAButton() {
        kinds().button("Hire").click();

        assertThat(page.title()).isEqualTo("hire");
        assertThat(idOf(page.button("Moor"))).isEqualTo("moor");
        assertThat(page.button("Rules").all()).isEmpty();
        assertThat(page.button("Terms").all()).isEmpty();
        assertThat(page.button("Draft").all()).isEmpty();
    }

    @Case
    void anUnderlinedButtonIsALink() {
        assertThat(idOf(kinds().link("Forget"))).isEqualTo("forget");
        assertThat(page.link("Undo").all()).isEmpty();
    }

    @Case
    void markupBeatsDrawingEvenWithALesserNameOrInAFrame() {
        assertThat(idOf(kinds().button("Sail"))).isEqualTo("real-sail");
        assertThat(idOf(page.button("Pay"))).isEqualTo("framed-pay");
    }

    @Case
    void aNegativeCheckCountsWhatIsDrawn() {
        kinds();

        fails(CHECK_FAILED, () -> expect(shortTimeoutPage.button("Hire")).toBeHidden());
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage.link("Letters")).toBeHidden());
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage.row("Mend the net")).toBeHidden());
    }

    @Case
    void aNameLeavesOutABadgeAndADescription() {
        assertThat(idOf(kinds().link("Letters"))).isEqualTo("letters");
        assertThat(idOf(page.find("Charts"))).isEqualTo("charts");
        assertThat(idOf(page.link("Billing"))).isEqualTo("billing");
        assertThat(page.link("Pier").all()).isEmpty();
        assertThat(page.link("Drop").all()).isEmpty();
    }

    @Case
    void aGreyedOutLinkIsDisabled() {
        kinds();

        fails(DISABLED, () -> shortTimeoutPage.link("Launch").click());
        expect(page.link("Tow")).not().toBeEnabled();
        expect(page.link("Muted")).toBeEnabled();
        expect(page.link("Here")).toBeEnabled();
    }

    @Case
    void repeatedBlocksAreRowsAndParagraphsAreNot() {
        assertThat(idOf(kinds().row("Mend the net").find(Kind.CHECKBOX))).isEqualTo("mend");
        assertThat(idOf(page.find(Kind.ROW).last().find(Kind.CHECKBOX))).isEqualTo("oil");
        expect(page.find(Kind.ROW)).toHaveCount(3);
        assertThat(page.row("Moorings").all()).isEmpty();
        assertThat(page.row("ferry").all()).isEmpty();
    }

    @Case
    void theLastRowOfAListIsARowAndANoticeIsNot() {
        assertThat(idOf(kinds().row("Paint the rail"))).isEqualTo("last-left");
        assertThat(page.row("Coil the rope").all()).isEmpty();
    }

    @Case
    void aBareLineOfAListIsARowOnlyByItsWholeText() {
        assertThat(idOf(kinds().row("Swab the bilge"))).isEqualTo("bare");
        assertThat(page.row("bilge").all()).isEmpty();
    }

    @Case
    void aLineOfLikeLinksIsTabs() {
        assertThat(idOf(kinds().find(Kind.TAB, "Tides"))).isEqualTo("tides");
        assertThat(page.find(Kind.TAB, "Rules").all()).isEmpty();
    }

    @Case
    void aBoldLineIsAHeadingAndNamesItsCard() {
        assertThat(idOf(kinds().heading("Fuel"))).isEqualTo("fuel");
        assertThat(idOf(page.region("Fuel").button("Order"))).isEqualTo("order-fuel");
        assertThat(page.heading("Water").all()).isEmpty();
        assertThat(page.region("Water").all()).isEmpty();
    }

    @Case
    void anOptionGoesByItsNameAloneOnlyInAListBox() {
        assertThat(idOf(kinds().find("Cook"))).isEqualTo("cook");
        assertThat(page.find("Middle").all()).isEmpty();
    }

    @Case
    void aLabelInSvgStandsForTheShapeUnderIt() {
        kinds().find("Pump").click();

        assertThat(page.title()).isEqualTo("pump");
        fails(COVERED, () -> shortTimeoutPage.find("Valve").click());
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.AMBIGUOUS;
import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.Porthole.expect;
import static dev.porthole.conformance.internal.cases.TargetNamesCases.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** Dialogs, menus and regions whose bounds are only drawn. Each case also has a look-alike that must not match. */
final class DrawnScopesCases extends Cases {
    private Page afterPressing(String opener) {
        visit("/targets/drawn-layers.html").button(opener).click();
        return page;
    }

    private Page sections() {
        return visit("/targets/drawn-sections.html");
    }

    @Case
    void aBoxOverABackdropIsADialog() {
        assertThat(idOf(afterPressing("Scuttle").dialog("Scuttle the boat"))).isEqualTo("scuttle");
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage.find(Kind.DIALOG)).toBeHidden());
        assertThat(idOf(afterPressing("Filter").find(Kind.DIALOG))).isEqualTo("drawer");
    }

    @Case
    void aBusyOverlayOrAnOpaqueScreenIsNoDialog() {
        assertThat(afterPressing("Load").find(Kind.DIALOG).all()).isEmpty();
        assertThat(afterPressing("Present").find(Kind.DIALOG).all()).isEmpty();
    }

    @Case
    void aDrawnDialogComesBeforeThePageExceptInPositions() {
        afterPressing("Scuttle").field("Boat name").fill("Puffin");

        assertThat(page.css("#dialog-name").value()).isEqualTo("Puffin");
        assertThat(idOf(page.field("Boat name").first())).isEqualTo("page-name");
    }

    @Case
    void anOpenMenuComesBeforeThePageAndASidebarDoesNot() {
        afterPressing("Add").find("Log entry").click();

        assertThat(page.title()).isEqualTo("menu-entry");
        fails(AMBIGUOUS, () -> shortTimeoutPage.find("Reports").click());
    }

    @Case
    void aRegionIsAHeadingAndWhatFollowsIt() {
        assertThat(idOf(sections().region("Hull").button("Store"))).isEqualTo("store-hull");
        assertThat(idOf(page.find("Sails").button("Store"))).isEqualTo("store-sails");
        assertThat(page.region("Hull").text()).isEqualTo("Hull\nFreshly tarred\nOak planks\nKeel\nStore");
        expect(page.region("Hull")).toContainText("Freshly tarred");
        expect(page.region("Hull")).not().toContainText("Torn jib");
        assertThat(page.heading("Hull").text()).isEqualTo("Hull");
    }

    @Case
    void aRegionEndsAtTheNextHeadingOfItsLevelOrWithItsCard() {
        assertThat(idOf(sections().region("Morning").button("Book"))).isEqualTo("book-morning");
        assertThat(page.region("Morning").text()).doesNotContain("Sold out");
        assertThat(page.region("Evening").text()).contains("Sold out").doesNotContain("Times may change");
    }

    @Case
    void rowsOfTheNavigationCountOnlyInsideIt() {
        assertThat(idOf(sections().find(Kind.ROW).first())).isEqualTo("puffin");
        assertThat(idOf(page.table("Site").find(Kind.ROW).first())).isEqualTo("nav-row");
    }

    @Case
    void aTableGoesByTheTitleInTheBarOverIt() {
        assertThat(idOf(visit("/targets/harbour-office.html").table("Crew"))).isEqualTo("crew");
        assertThat(page.table("Updated daily").all()).isEmpty();
        assertThat(page.table("Sign on").all()).isEmpty();
    }

    @Case
    void inADialogAButtonThatShowsItsNameBeatsAnIcon() {
        visit("/targets/harbour-office.html").button("Close").click();

        assertThat(page.title()).isEqualTo("closed");
        fails(AMBIGUOUS, () -> shortTimeoutPage.button("Earlier").click());
    }

    @Case
    void aLineThatCallsItselfAButtonIsARowUnlessItIsDrawnAsOne() {
        assertThat(idOf(visit("/targets/harbour-office.html").row("Voyage 1"))).isEqualTo("voyage");
        assertThat(page.row("Cast off").all()).isEmpty();
    }
}

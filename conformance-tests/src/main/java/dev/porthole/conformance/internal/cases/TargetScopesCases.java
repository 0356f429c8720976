package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.AMBIGUOUS;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.Porthole.expect;
import static dev.porthole.conformance.internal.cases.TargetNamesCases.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;

/** Targets by position, by markup, and inside one another. */
final class TargetScopesCases extends Cases {
    private static final String ADD_FRAME =
            "src => new Promise(onload => document.body.append(Object.assign(document.createElement('iframe'), {src, onload})))"
                    + ".then(() => null)";

    private Page scopes() {
        return visit("/targets/scopes.html");
    }

    @Case
    void targetsNestToAnyDepth() {
        scopes().table("Users").row("Ada").button("Edit").click();

        assertThat(page.title()).isEqualTo("edit-ada");
    }

    @Case
    void aRowMatchesByWholeWordsAndTheInnermostWins() {
        assertThat(idOf(scopes().row("hopper"))).isEqualTo("grace");
        assertThat(idOf(page.row("teapot"))).isEqualTo("inner");
        assertThat(idOf(page.listItem("pears"))).isEqualTo("pears");
        assertThat(idOf(page.listItem("Fruit"))).isEqualTo("fruit");
        fails(NOT_FOUND, () -> idOf(shortTimeoutPage.row("Row 1")));
        fails(NOT_FOUND, () -> idOf(shortTimeoutPage.row("Hop")));
    }

    @Case
    void aDialogMatchesByWordsInsideIt() {
        page.open("/targets/modals.html");
        page.button("Open native").click();

        assertThat(idOf(page.dialog("delete the teapot"))).isEqualTo("native");
    }

    @Case
    void aHeadingNamesTheSectionOrTableUnderIt() {
        assertThat(idOf(scopes().region("Premium").button("Buy"))).isEqualTo("buy-premium");
        assertThat(idOf(page.find("Basic").button("Buy"))).isEqualTo("buy-basic");
        assertThat(idOf(page.table("Orders").button("Edit"))).isEqualTo("edit-order");
    }

    @Case
    void positionsCountMatchesAndRowsOfData() {
        assertThat(idOf(scopes().button("Edit").nth(2))).isEqualTo("edit-grace");
        assertThat(idOf(page.find(Kind.ROW).first())).isEqualTo("ada");
        assertThat(idOf(page.find(Kind.LIST_ITEM).last())).isEqualTo("last-item");
        expect(page.table("Users").find(Kind.ROW)).toHaveCount(3);
        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.button("Twin").nth(3).click()))
                .hasMessageContaining("only 2");
    }

    @Case
    void selectorsFindByMarkupWithinTheirScope() {
        assertThat(idOf(scopes().css("#cart .total"))).isEqualTo("total");
        assertThat(idOf(page.testId("sum"))).isEqualTo("total");
        assertThat(idOf(page.row("Grace").css("button"))).isEqualTo("edit-grace");
        assertThat(idOf(page.row("Grace").xpath("//button"))).isEqualTo("edit-grace");
    }

    @Case
    void twoEqualMatchesAreAnErrorAndNeitherIsTouched() {
        scopes();

        fails(AMBIGUOUS, () -> shortTimeoutPage.button("Twin").click());
        fails(AMBIGUOUS, () -> shortTimeoutPage.row("Admin").button("Edit").click());

        assertThat(page.title()).isEqualTo("Scopes");
    }

    @Case
    void anAbsenceInAMissingScopeIsNoPass() {
        scopes();

        fails(
                NOT_FOUND,
                () -> expect(shortTimeoutPage.row("Nobody").button("Edit")).toBeHidden());
        fails(
                NOT_FOUND,
                () -> expect(shortTimeoutPage.table("Nothing").find(Kind.ROW)).toHaveCount(0));
    }

    @Case
    void shadowRootsAreSearchedAndInFollowsSlots() {
        assertThat(idOf(scopes().button("Flip"))).isEqualTo("shadowed");
        assertThat(idOf(page.region("Card").button("Share"))).isEqualTo("slotted");
        assertThat(idOf(page.field("Coupon"))).isEqualTo("coupon");
        assertThat(idOf(page.css("section > button"))).isEqualTo("shadowed");
    }

    @Case
    void framesAreSearchedOnlyWhenThePageHasNoMatch() {
        needs(Capability.CROSS_ORIGIN_FRAMES);
        page.open("/targets/reach.html");
        page.evaluate(ADD_FRAME, site.otherUrl("/targets/modals.html"));

        assertThat(idOf(page.button("Save"))).isEqualTo("save");
        assertThat(idOf(page.field("Note"))).isEqualTo("page-field");
        assertThat(idOf(page.button("Export"))).isEqualTo("page-only");
        expect(page).toContainText("Open native");
    }

    @Case
    void matchesInTwoFramesAreAmbiguous() {
        page.open(Site.framing("One", "/targets/modals.html"));
        page.evaluate(ADD_FRAME, "/targets/modals.html");

        assertThat(fails(AMBIGUOUS, () -> shortTimeoutPage.button("Export").click()))
                .hasMessageContaining("in the \"One\" frame");
    }

    @Case
    void controlsNamedLikePropertiesOfTheirFormBreakNothing() {
        page.open("/targets/clobbered.html");

        page.find(Kind.FORM, "Family").field("Children").fill("3");

        assertThat(page.find(Kind.FORM).snapshot()).contains("textbox \"Children\"", "textbox \"Parent\"", "\"3\"");
    }

    @Case
    void aPageThatPatchesBuiltInsBreaksNothing() {
        page.open("/targets/patched.html");

        page.row("Ada").button("Edit").click();

        expect(page).toHaveTitle("edited");
        assertThat(page.snapshot()).contains("Ada | button \"Edit\"");
        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.button("Edti").click()))
                .hasMessageContaining("\"Edit\" button");
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.AMBIGUOUS;
import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.READ_ONLY;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** Targets that a virtual list or a calendar draws only once it has been scrolled or turned to them. */
final class UndrawnTargetCases extends Cases {
    private static final String PARTIAL = "draws only the rows near its viewport";

    private Page scene(String name) {
        return visit("/traps/undrawn.html?" + name);
    }

    @Case
    void aRowIsFoundFarDownASortedListAndFarUpAgain() {
        scene("sorted").row("Order 41234").button("Edit").click();
        page.row("Order 700").button("Edit").click();
        assertThat(logOf(page)).containsExactly("41234", "700");
    }

    @Case
    void aListInNoOrderIsSearchedBelowAndAboveWhereItIs() {
        scene("shuffled").button("Guest 48").click();
        page.button("Guest 13").click();
        assertThat(logOf(page)).containsExactly("Guest 48", "Guest 13");
    }

    @Case
    void aColumnThatIsNotDrawnIsFoundInItsRow() {
        scene("wide").row("Item 150").button("Edit").click();
        page.row("Item 3").button("Edit").click();
        assertThat(logOf(page)).containsExactly("150", "3");
    }

    @Case
    void aListThatScrollsWithTheWindowIsSearched() {
        scene("window").button("Post 1500").click();
        assertThat(logOf(page)).containsExactly("Post 1500");
    }

    @Case
    void aCheckSaysThatItSawOnlyAPartAndPassesAfterAScroll() {
        scene("sorted");
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toContainText("Order 900")))
                .hasMessageContaining(PARTIAL);
        assertThat(fails(
                        CHECK_FAILED,
                        () -> expect(shortTimeoutPage.find(Kind.ROW)).toHaveCount(50000)))
                .hasMessageContaining(PARTIAL);
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage.css("p")).toContainText("Order 900")))
                .hasMessageNotContaining(PARTIAL);
        page.find("Order 900").scrollIntoView();
        expect(page).toContainText("Order 900");
    }

    @Case
    void aSearchThatFindsNothingPutsTheListBack() {
        scene("shuffled").evaluate("void (guests.scrollTop = 300)");
        expect(page.button("Guest 4")).toBeVisible();
        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.button("Guest 99").click()))
                .hasMessageContaining(PARTIAL);
        assertThat(page.evaluate("guests.scrollTop === 300")).isEqualTo(true);
    }

    @Case
    void aListThatIsDrawnWholeIsNotScrolled() {
        scene("whole");
        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.find("Town 500").click()))
                .hasMessageNotContaining(PARTIAL);
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aDaysNumberMeansTheMonthInSight() {
        scene("carousel").find("14").click();
        page.find("28").click();
        page.find("2").click();
        assertThat(logOf(page)).containsExactly("2031-03-14", "2031-03-28", "2031-03-02");
    }

    @Case
    void aDaysNumberIsAmbiguousBetweenTwoMonthsInSight() {
        scene("two-months");
        fails(AMBIGUOUS, () -> shortTimeoutPage.find("14").click());
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aCalendarIsTurnedToADayThatIsNamedByItsDate() {
        scene("calendar").find("June 3, 2031").click();
        page.find("2031-04-30").click();
        assertThat(logOf(page)).containsExactly("2031-06-03", "2031-04-30");
    }

    @Case
    void aCalendarGivesNoDayForADateThatIsUnclearOrOutOfItsRange() {
        scene("calendar");
        fails(NOT_FOUND, () -> shortTimeoutPage.find("03/04/2031").click());
        assertThat(fails(NOT_FOUND, () -> page.find("2031-09-01").click())).hasMessageContaining("cannot be turned");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aRowIsFoundAfterTheListHasMovedItDuringTheSearch() {
        scene("shifting").button("Parcel 26160").click();
        assertThat(logOf(page)).containsExactly("Parcel 26160");
    }

    @Case
    void aRowThatIsOnlyUndrawnIsNotAbsent() {
        scene("sorted");
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage.row("Order 900")).toBeHidden());
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage).not().toContainText("Order 30000"));
        assertThat(fails(
                        CHECK_FAILED,
                        () -> expect(shortTimeoutPage.table("Orders")).not().toContainText("Refunded")))
                .hasMessageContaining(PARTIAL);
    }

    @Case
    void aRowIsAbsentOnceItsListHasBeenSearchedAndPutBack() {
        expect(scene("shuffled").row("Guest 99")).toBeHidden();
        assertThat(page.evaluate("guests.scrollTop === 0")).isEqualTo(true);
        expect(scene("sorted")).not().toContainText("Order 50001");
    }

    @Case
    void anAbsenceOfSomethingElseScrollsNoList() {
        scene("sorted").evaluate("void (orders.onscroll = () => log('scrolled'))");
        expect(page).not().toContainText("Error 500");
        expect(page.table("Orders").button("Delete")).toBeHidden();
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void plainTextThatIsOnlyUndrawnIsNotAbsent() {
        scene("names");
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage).not().toContainText("Ada"));
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage.table("Crew")).not().toContainText("Edsger"));
        expect(page).not().toContainText("Zelda");
    }

    @Case
    void aColumnThatIsOnlyUndrawnIsNotAbsent() {
        fails(
                CHECK_FAILED,
                () -> expect(scene("wide").withTimeout(BRIEFLY).row("Item 3"))
                        .not()
                        .toContainText("Edit"));
        expect(scene("wide").row("Item 3")).not().toContainText("Delete");
    }

    @Case
    void theDrawnRowsAreNoCountOfAList() {
        int drawn = scene("sorted").find(Kind.ROW).all().size();
        assertThat(fails(
                        CHECK_FAILED,
                        () -> expect(shortTimeoutPage.find(Kind.ROW)).toHaveCount(drawn)))
                .hasMessageContaining(PARTIAL);
        expect(page.find(Kind.TABLE)).toHaveCount(1);
        expect(page.row("Order 2").find(Kind.CELL)).toHaveCount(2);
    }

    @Case
    void aPaneWithRoomAtItsEndIsNoVirtualList() {
        expect(scene("padded").css("#notes p")).toHaveCount(20);
        expect(page).not().toContainText("Note 21");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aButtonOrLinkThatIsOnlyUndrawnIsNotAbsent() {
        scene("controls");
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage.button("Unlock")).toBeHidden());
        fails(
                CHECK_FAILED,
                () -> expect(shortTimeoutPage.css("#bills").link("Bill 150")).toBeHidden());
        fails(
                CHECK_FAILED,
                () -> expect(shortTimeoutPage.css("#bills").button("Void bill 50"))
                        .toBeHidden());
        expect(page.button("Delete")).toBeHidden();
    }

    @Case
    void aReadOnlyDateFieldIsFilledOnlyThroughACalendarThatItOpens() {
        scene("picker").field("Start").fill("2031-05-04");
        expect(page.field("Start")).toHaveValue("4.5.2031");
        fails(READ_ONLY, () -> shortTimeoutPage.field("Created").fill("2031-05-04"));
        assertThat(logOf(page)).containsExactly("2031-05-04");
    }

    @Case
    void aPaneThatDrawsNothingInItsBlankPartCanBeCounted() {
        expect(scene("sized").css("#tasks p")).toHaveCount(3);
        assertThat(page.evaluate("tasks.scrollTop === 0")).isEqualTo(true);
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.NAVIGATION_FAILED;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.STILL_BUSY;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Locator;
import dev.porthole.LocatorExpectation;
import dev.porthole.SoftExpectations;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Event;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

final class ChecksCases extends Cases {

    /** The check holds and its opposite fails. */
    private void holds(Locator target, Consumer<LocatorExpectation> check) {
        check.accept(expect(target));
        fails(
                CHECK_FAILED,
                () -> check.accept(expect(target.withTimeout(BRIEFLY)).not()));
    }

    /** The check fails and its opposite holds. */
    private void doesNotHold(Locator target, Consumer<LocatorExpectation> check) {
        check.accept(expect(target).not());
        fails(CHECK_FAILED, () -> check.accept(expect(target.withTimeout(BRIEFLY))));
    }

    @Case
    void textIsFoundInAnyCaseAndNeverInsideANumber() {
        expect(article()).toContainText("SECOND bold");
        expect(page).not().toContainText("2 items");
        expect(page).not().toContainText("Secret");
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toContainText("2 items"));
    }

    @Case
    void wholeTextAndPatternsAreChecked() {
        article();
        holds(page.css("#count"), it -> it.toHaveText("12   items"));
        doesNotHold(page.css("#count"), it -> it.toHaveText("12"));
        expect(page).toContainText(Pattern.compile("\\d+ ITEMS", Pattern.CASE_INSENSITIVE));
        expect(page).not().toContainText(Pattern.compile("\\d+ ITEMS"));
    }

    @Case
    void visibilityIsChecked() {
        article();
        holds(page.css("#count"), LocatorExpectation::toBeVisible);
        expect(page.testId("secret")).toBeHidden();
        expect(page.button("None")).toBeHidden();
        fails(NOT_FOUND, () -> expect(shortTimeoutPage.button("None")).toBeVisible());
    }

    @Case
    void aCountIsOfWhatCanBeSeen() {
        article();
        holds(page.css("li"), it -> it.toHaveCount(2));
        expect(page.css("video")).toHaveCount(0);
    }

    @Case
    void enabledAndEditableAreChecked() {
        page.open("/fields.html");
        holds(page.field("Fixed"), LocatorExpectation::toBeEnabled);
        doesNotHold(page.field("Off"), LocatorExpectation::toBeEnabled);
        doesNotHold(page.field("Fixed"), LocatorExpectation::toBeEditable);
    }

    @Case
    void checkedIsChecked() {
        page.open("/choices.html");
        holds(page.checkbox("Offers"), LocatorExpectation::toBeChecked);
        doesNotHold(page.checkbox("News"), LocatorExpectation::toBeChecked);
    }

    @Case
    void focusAndEmptinessAreChecked() {
        page.open("/fields.html");
        page.field("Notes").click();
        holds(page.field("Notes"), LocatorExpectation::toBeFocused);
        holds(page.field("Notes"), LocatorExpectation::toBeEmpty);
        doesNotHold(page.field("Plain"), LocatorExpectation::toBeEmpty);
    }

    @Case
    void aWrongValueShowsTheActualOne() {
        expect(article().field("Title")).toHaveValue("Draft");
        assertThat(fails(
                        CHECK_FAILED,
                        () -> expect(shortTimeoutPage.field("Title")).toHaveValue("Dra")))
                .hasMessageContaining("Draft");
    }

    @Case
    void htmlAndAttributesAreChecked() {
        article();
        holds(page.css("#story"), it -> it.toContainHtml("<b>bold</b>"));
        holds(page.listItem("Pear"), it -> it.toHaveAttribute("class", "ripe"));
    }

    @Case
    void rowsAreFoundInAnyOrderAndEachOnlyOnce() {
        article();
        holds(
                page.table("Stock"),
                it -> it.toContainRows(
                        List.of(List.of("Store", "Item"), List.of("none", "Jam"), List.of("40", "Tea"))));
        doesNotHold(
                page.table("Stock"), it -> it.toContainRows(List.of(List.of("Item"), List.of("Tea"), List.of("Tea"))));
    }

    @Case
    void titleAndAddressAreChecked() {
        page.open("/article.html?a=1#top");
        expect(page).toHaveTitle("Article");
        expect(page).toBeAt("/article.html");
        expect(page).not().toBeAt("/article.html?a=2");
        expect(page).toHaveUrl(Pattern.compile("a=\\d#top$"));
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toHaveTitle("Art")))
                .hasMessageContaining("Article");
    }

    @Case
    void aNegatedCheckStillNeedsItsElement() {
        article();
        fails(NOT_FOUND, () -> expect(shortTimeoutPage.checkbox("None")).not().toBeChecked());
        fails(NOT_FOUND, () -> expect(shortTimeoutPage.region("None")).not().toContainText("x"));
    }

    @Case
    void aCheckWaitsThroughANavigation() {
        article().evaluate("void setTimeout(() => location.assign('/second.html'), 100)");
        expect(page.heading("Second")).toBeVisible();
    }

    @Case
    void aCheckNoticesAValueThatRaisesNoEvent() {
        article().evaluate("void setTimeout(() => document.querySelector('input').value = 'Final', 100)");
        expect(page.field("Title")).toHaveValue("Final");
    }

    @Case
    void aNegativeCheckWaitsForTheLastActionsRequest() {
        page.open("/requests.html");
        page.button("Slow").click();
        fails(
                CHECK_FAILED,
                () -> expect(page.withTimeout(Duration.ofMillis(1_500))).not().toContainText("Late"));
    }

    @Case
    void aNegativeCheckNamesARequestThatStaysOpen() {
        page.open("/requests.html");
        page.button("Held").click();
        assertThat(fails(STILL_BUSY, () -> expect(shortTimeoutPage).not().toContainText("Released")))
                .hasMessageContaining("/held");
        fails(STILL_BUSY, shortTimeoutPage::settle);
    }

    @Case
    void anEarlierActionsRequestDoesNotCount() {
        page.open("/requests.html");
        page.button("Held").click();
        page.button("Quick").click();
        page.settle();
        assertThat(logOf(page)).containsExactly("200 Quick");
    }

    @Case
    void aNegativeCheckSeesWhatTheSecondFrameAfterAClickDraws() {
        warnsEachTime("Silent");
    }

    @Case
    void aNegativeCheckSeesWhatFollowsAFirstAnswer() {
        List.of("Frames", "Resize", "Resize twice", "Intersection").forEach(this::warnsEachTime);
    }

    private void warnsEachTime(String button) {
        page.open("/warnings.html");
        for (int count = 1; count <= 3; count++) {
            String warning = "Warning " + count + ".";
            page.button(button).click();
            page.settle();
            assertThat(page.text()).as(button).contains(warning);
        }
        for (int count = 4; count <= 6; count++) {
            String warning = "Warning " + count + ".";
            page.button(button).click();
            fails(CHECK_FAILED, () -> expect(shortTimeoutPage).not().toContainText(warning));
        }
    }

    @Case
    void noCheckPassesOnAPageThatFailedToLoad() {
        fails(NAVIGATION_FAILED, () -> page.open(Site.deadUrl()));
        fails(NAVIGATION_FAILED, () -> expect(shortTimeoutPage).not().toContainText("Error 42"));
        fails(NAVIGATION_FAILED, () -> expect(shortTimeoutPage.button("Save")).toBeHidden());
    }

    @Case
    void aFailureTellsWhatWentWrongSinceTheLastAction() {
        page.open("/requests.html");
        page.button("Broken").click();
        awaitEvent(Event.Request.class, Event.Request::failed);
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toContainText("Thank you")))
                .hasMessageContainingAll("POST", "/say", "500");
    }

    @Case
    void softChecksFailTogether() {
        article();
        var soft = new SoftExpectations();
        soft.expect(shortTimeoutPage).toContainText("Plum pie");
        soft.expect(page).toHaveTitle("Article");
        soft.expect(shortTimeoutPage.css("li")).toHaveCount(9);
        assertThat(fails(CHECK_FAILED, soft::close)).hasMessageContainingAll("2 checks failed", "Plum pie");
    }
}

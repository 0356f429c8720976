package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.AMBIGUOUS;
import static dev.porthole.ErrorCode.INVALID_SELECTOR;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.WRONG_KIND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Box;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.extraction.ReadHtml;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.extraction.Table;
import java.time.Duration;
import java.util.List;

final class ReadingCases extends Cases {

    @Case
    void textIsWhatCanBeSeenWithALineForEachBlock() {
        assertThat(article().css("#story").text().lines().filter(line -> !line.isEmpty()))
                .containsExactly("First line", "Second bold line");
    }

    @Case
    void thePagesTextLeavesOutScriptsAndHiddenParts() {
        assertThat(article().text()).contains("12 items").doesNotContain("Secret", "function");
    }

    @Case
    void htmlIsInnerUnlessOuterIsAsked() {
        Locator count = article().css("#count");
        assertThat(count.html()).isEqualTo("12 items");
        assertThat(browser.execute(new ReadHtml(page.id(), count.query(), ReadHtml.OUTER.is(true))))
                .isEqualTo("<p id=\"count\">12 items</p>");
        assertThat(page.html()).contains("<title>Article</title>");
    }

    @Case
    void anAttributeIsPresentEmptyOrAbsent() {
        Locator secret = article().testId("secret");
        assertThat(secret.attribute("data-testid")).contains("secret");
        assertThat(secret.attribute("hidden")).contains("");
        assertThat(secret.attribute("title")).isEmpty();
    }

    @Case
    void aValueIsTheLiveOne() {
        article().evaluate("document.querySelector('input').value = ' now '");
        assertThat(page.field("Title").value()).isEqualTo(" now ");
    }

    @Case
    void whatHoldsNoValueOrCellsIsTheWrongKind() {
        article();
        fails(WRONG_KIND, () -> shortTimeoutPage.css("#count").value());
        fails(WRONG_KIND, () -> shortTimeoutPage.css("#count").cells());
    }

    @Case
    void readingWhatIsNotThereIsNotFound() {
        article();
        Locator none = page.withTimeout(Duration.ZERO).css("#none");
        List<Runnable> calls = List.of(
                none::text,
                none::html,
                none::value,
                none::cells,
                none::snapshot,
                none::screenshot,
                () -> none.attribute("id"),
                () -> none.evaluate("e => 1"),
                () -> browser.execute(new NameTarget(page.id(), none.query()), BRIEFLY));
        calls.forEach(call -> fails(NOT_FOUND, call));
    }

    @Case
    void readingOneOfSeveralIsAmbiguous() {
        article();
        fails(AMBIGUOUS, () -> shortTimeoutPage.css("li").text());
    }

    @Case
    void aListHasEachMatchWithItsBox() {
        List<Found> items = article().css("li").all();
        assertThat(items).extracting(Found::visible).containsExactly(true, true, false);
        assertThat(items.get(1).text()).isEqualTo("Pear");
        assertThat(items.get(1).attributes()).containsEntry("class", "ripe");
        assertThat(page.css("#box").all().get(0).element().box()).isEqualTo(new Box(600, 40, 50, 30));
    }

    @Case
    void aListOfNothingIsEmptyAndABadSelectorIsRefused() {
        assertThat(article().css("video").all()).isEmpty();
        fails(INVALID_SELECTOR, () -> page.xpath("//[").all());
    }

    @Case
    void aListCanCarryRefs() {
        List<Found> items = browser.execute(
                new FindElements(page.id(), article().find(Kind.LIST_ITEM).query(), FindElements.REFS.is(true)));
        assertThat(page.ref(items.get(1).ref()).text()).isEqualTo("Pear");
    }

    @Case
    void aTableSpreadsItsSpansAndLeavesOutHiddenRows() {
        assertThat(article().table("Stock").cells())
                .isEqualTo(new Table(
                        List.of("Item", "Shop", "Store"),
                        List.of(List.of("Tea", "3", "40"), List.of("Jam", "none", "none"))));
    }

    @Case
    void aSnapshotCanLeaveOutRefs() {
        Locator list = article().find(Kind.LIST);
        assertThat(list.snapshot()).contains("[ref=");
        assertThat(browser.execute(new Snapshot(page.id(), list.query(), Snapshot.REFS.is(false))))
                .contains("Pear")
                .doesNotContain("[ref=", "Stock");
    }

    @Case
    void aSnapshotCanBeCutAtADepth() {
        Locator list = article().find(Kind.LIST);
        assertThat(browser.execute(new Snapshot(page.id(), list.query(), Snapshot.DEPTH.is(1))))
                .contains("- list")
                .doesNotContain("Pear");
    }

    @Case
    void anElementIsNamedByWhatAPersonReads() {
        Query name =
                browser.execute(new NameTarget(page.id(), article().css("input").query()));
        assertThat(name.toString()).contains("\"Title\"");
        assertThat(page.find(name).value()).isEqualTo("Draft");
    }
}

package dev.porthole;

import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.Table;
import dev.porthole.port.extraction.TextMatch;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Checks on an element, from {@link Porthole#expect(Locator)}. Each waits until it is true. At the timeout it fails
 * with {@code CHECK_FAILED} and says what it saw, or with {@code NOT_FOUND} if the element never appeared.
 */
public final class LocatorExpectation {
    private final Locator locator;
    private final boolean negated;
    private final Consumer<Runnable> runner;

    LocatorExpectation(Locator locator, boolean negated, Consumer<Runnable> runner) {
        this.locator = locator;
        this.negated = negated;
        this.runner = runner;
    }

    /**
     * Negates the check. A negated check first waits for the requests and rendering that the last action began, so that
     * it cannot pass too early, and fails with {@code STILL_BUSY} if they do not end. The element must still exist,
     * except for {@link #toBeVisible} and {@link #toHaveCount}.
     */
    public LocatorExpectation not() {
        return new LocatorExpectation(locator, !negated, runner);
    }

    /**
     * Waits until at least one matching element is visible.
     *
     * <pre>{@code
     * expect(page.heading("Thank you")).toBeVisible();
     * }</pre>
     */
    public void toBeVisible() {
        to(Condition.State.VISIBLE);
    }

    /** Waits until the element is hidden or absent. It is short for {@code not().toBeVisible()}. */
    public void toBeHidden() {
        not().toBeVisible();
    }

    /**
     * Checks that no matching element has been visible at any moment since the last action began, even one that is gone
     * again. It first waits for that action's work, as {@link #not} does, and cannot itself be negated.
     *
     * <pre>{@code
     * page.button("Save").click();
     * expect(page.find(Kind.ALERT)).toNeverAppear();
     * }</pre>
     */
    public void toNeverAppear() {
        never(Condition.State.VISIBLE);
    }

    /** Like {@link #toNeverAppear}, for text inside the element, which is matched as {@link #toContainText} does. */
    public void toNeverContainText(String text) {
        never(new Condition.HasText(TextMatch.part(text)));
    }

    /** Waits until the element is enabled. A disabled fieldset or {@code aria-disabled} disables it too. */
    public void toBeEnabled() {
        to(Condition.State.ENABLED);
    }

    /** Waits until the element is disabled. It is short for {@code not().toBeEnabled()}. */
    public void toBeDisabled() {
        not().toBeEnabled();
    }

    /** Waits until the field is neither disabled nor read-only. */
    public void toBeEditable() {
        to(Condition.State.EDITABLE);
    }

    /** Waits until the checkbox, radio or switch is checked. */
    public void toBeChecked() {
        to(Condition.State.CHECKED);
    }

    /** Waits until the element has the keyboard focus. */
    public void toBeFocused() {
        to(Condition.State.FOCUSED);
    }

    /** Waits until a field holds nothing, or until any other element shows no text. */
    public void toBeEmpty() {
        to(Condition.State.EMPTY);
    }

    /** Waits until exactly this many visible elements match. For 0, it first waits as {@link #not} does. */
    public void toHaveCount(int count) {
        to(new Condition.Count(count));
    }

    /**
     * Waits until the element's whole visible text equals this. Case matters, and differences in white space do not.
     */
    public void toHaveText(String text) {
        to(new Condition.HasText(TextMatch.whole(text)));
    }

    /**
     * Waits until the element's visible text contains this, ignoring case. A number never matches inside a longer one,
     * so "2 items" does not match "12 items".
     *
     * <pre>{@code
     * expect(page.row("Teapot")).toContainText("2 items");
     * }</pre>
     */
    public void toContainText(String text) {
        to(new Condition.HasText(TextMatch.part(text)));
    }

    /**
     * Waits until the pattern finds a match in the visible text. It runs in the page, so it must be valid JavaScript
     * too.
     */
    public void toContainText(Pattern pattern) {
        to(new Condition.HasText(TextMatch.pattern(pattern)));
    }

    /** Waits until the field holds exactly this value. For a dropdown, give the chosen option's name or value. */
    public void toHaveValue(String value) {
        to(new Condition.HasValue(TextMatch.exact(value)));
    }

    /** Waits until the HTML inside the element contains this, ignoring case. */
    public void toContainHtml(String html) {
        to(new Condition.HasHtml(TextMatch.part(html)));
    }

    /** Waits until the element has the attribute, with exactly this value. */
    public void toHaveAttribute(String name, String value) {
        to(new Condition.HasAttribute(name, TextMatch.exact(value)));
    }

    /**
     * Waits until the table has these rows, in any order. It may have other rows and columns too. The first list names
     * the columns.
     *
     * <pre>{@code
     * expect(page.table("Cart")).toContainRows(List.of(
     *         List.of("Product", "Quantity"),
     *         List.of("Teapot", "2")));
     * }</pre>
     */
    public void toContainRows(List<List<String>> headingsThenRows) {
        if (headingsThenRows.isEmpty()
                || headingsThenRows.stream()
                        .anyMatch(row -> row.size() != headingsThenRows.get(0).size())) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "Give the headings first, and then rows with a cell for each heading.");
        }
        to(new Condition.HasRows(
                new Table(headingsThenRows.get(0), headingsThenRows.subList(1, headingsThenRows.size()))));
    }

    /** Waits until any {@link Condition} is true, such as an attribute that matches a pattern. */
    public void to(Condition condition) {
        Page page = locator.page();
        runner.accept(() -> page.execute(new Expect(page.id(), locator.query(), condition, negated)));
    }

    private void never(Condition condition) {
        if (negated) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A check with \"never\" cannot be negated. Remove not().");
        }
        Page page = locator.page();
        runner.accept(() -> page.execute(
                new Expect(page.id(), locator.query(), condition, true, Expect.SINCE_LAST_ACTION.is(true))));
    }
}

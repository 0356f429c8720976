package dev.porthole;

import dev.porthole.port.Bytes;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadHtml;
import dev.porthole.port.extraction.ReadTable;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.extraction.ReadValue;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.extraction.Table;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Drag;
import dev.porthole.port.interaction.DragBy;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Hover;
import dev.porthole.port.interaction.MouseButton;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.Scroll;
import dev.porthole.port.interaction.ScrollTo;
import dev.porthole.port.interaction.Select;
import dev.porthole.port.interaction.SetChecked;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.interaction.Upload;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes how to find an element. It is immutable, and searches the page again at each use.
 *
 * <p>An action waits until exactly one element matches and can take the input, sends the input once, and verifies that
 * it arrived. If that starts a navigation, it waits for the new document. If the element is not ready by the timeout,
 * the {@link ErrorCode} says why, such as {@code NOT_FOUND}, {@code AMBIGUOUS}, {@code NOT_VISIBLE}, {@code DISABLED}
 * or {@code COVERED}.
 *
 * <p>A method that reads waits only until one element matches. To wait for a particular text or value, use
 * {@link Porthole#expect(Locator)}.
 */
public final class Locator extends Scope {
    private final Page page;
    private final Query query;

    Locator(Page page, Query query) {
        this.page = page;
        this.query = query;
    }

    /** Returns the page that this searches. */
    public Page page() {
        return page;
    }

    /** Returns the target as data, which is needed to build a command for {@link Browser#execute}. */
    public Query query() {
        return query;
    }

    @Override
    public Locator find(Query target) {
        return new Locator(page, query.then(target));
    }

    /** Returns the same locator with another timeout for its actions and checks. */
    public Locator withTimeout(Duration timeout) {
        return new Locator(page.withTimeout(timeout), query);
    }

    /** Picks the match at this position, counted from 1. A lower position fails with {@code INVALID_ARGUMENT}. */
    public Locator nth(int position) {
        if (position < 1) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Positions count from 1, so there is no " + position + ". Use first() or last().");
        }
        return at(position);
    }

    /** Picks the first match. */
    public Locator first() {
        return at(1);
    }

    /** Picks the last match. */
    public Locator last() {
        return at(Query.Step.LAST);
    }

    /**
     * Picks the match that is nearest to a visible text. A match in another row or card than the text never counts.
     * If the text is missing, actions and checks fail with {@code NOT_FOUND}.
     *
     * <pre>{@code
     * page.button("Edit").nextTo("Ada").click();
     * }</pre>
     */
    public Locator nextTo(String text) {
        return new Locator(page, query.nextTo(text));
    }

    /**
     * Waits until the element is visible, enabled, not moving and not covered, and clicks it once. No other element
     * ever receives the click. If the click opens a JavaScript dialog, it returns and leaves the dialog open.
     *
     * <pre>{@code
     * page.row("Teapot").button("Remove").click();
     * }</pre>
     */
    public void click() {
        click(Options.none());
    }

    /**
     * For the rest of the test, clicks this whenever it shows before an action or a check, or while one waits. That action or
     * check fails with {@code NO_EFFECT} if the click does not make it go away.
     *
     * <pre>{@code
     * page.button("Accept cookies").clickWheneverItAppears();
     * }</pre>
     */
    public void clickWheneverItAppears() {
        page.browser().group.banners.add(query);
    }

    /**
     * Like {@link #click()}, with a button, click count, held keys or position.
     *
     * <pre>{@code
     * page.link("Orders").click(Click.MODIFIERS.is(Set.of(Modifier.SHIFT)));
     * }</pre>
     */
    public void click(Options<Click> options) {
        page.execute(new Click(page.id(), query, options));
    }

    /** Like {@link #click()}, but double-clicks. */
    public void doubleClick() {
        click(Click.COUNT.is(2));
    }

    /** Like {@link #click()}, with the right button. */
    public void rightClick() {
        click(Click.BUTTON.is(MouseButton.RIGHT));
    }

    /** Moves the pointer onto the element, even a disabled one, and leaves it there. */
    public void hover() {
        page.execute(new Hover(page.id(), query));
    }

    /**
     * Replaces a field's text, and reads it back. The page may reformat the text, but if it drops, cuts or replaces some, this
     * fails with {@code VALUE_REJECTED}. Text for a password field is masked in messages and reports from then on.
     *
     * <pre>{@code
     * page.field("Email").fill("ada@example.com");
     * }</pre>
     */
    public void fill(String text) {
        fill(Text.of(text));
    }

    /** Like {@link #fill(String)}, for text that may be a {@link Text#secret secret}. */
    public void fill(Text text) {
        page.execute(new Fill(page.id(), query, text));
    }

    /**
     * Sets any kind of control. The value is a field's text, a dropdown's option, a radio of a group, or "yes" or "no"
     * for a checkbox. It verifies the result as {@link #fill}, {@link #select} or {@link #check} would.
     */
    public void set(String value) {
        page.execute(new Fill(page.id(), query, Text.of(value), Fill.ANY_CONTROL.is(true)));
    }

    /** Empties a field, as {@code fill("")} does. */
    public void clear() {
        fill("");
    }

    /**
     * Focuses the field, and types key by key after its text. Later keys follow the focus, which suits the boxes of a
     * one-time code. Fails with {@code VALUE_REJECTED} if an input keeps the focus and drops letters or digits.
     */
    public void type(String text) {
        type(Text.of(text));
    }

    /** Like {@link #type(String)}, for text that may be a {@link Text#secret secret}. */
    public void type(Text text) {
        page.execute(new Type(page.id(), query, text));
    }

    /**
     * Focuses the element, and presses a key or combination such as {@code Enter} or {@code Control+A}. Fails with
     * {@code INVALID_ARGUMENT} for an unknown key.
     */
    public void press(String keys) {
        page.execute(new Press(page.id(), query, keys));
    }

    /**
     * Chooses exactly these options of a dropdown, by name or else by value, and verifies that they are chosen. Fails
     * with {@code OPTION_NOT_FOUND}, {@code OPTION_DISABLED} or {@code NO_EFFECT}.
     *
     * <pre>{@code
     * page.dropdown("Country").select("Portugal");
     * }</pre>
     */
    public void select(String... options) {
        page.execute(new Select(page.id(), query, List.of(options)));
    }

    /** Like {@link #select}, but keeps the options that are already chosen. */
    public void selectAlso(String... options) {
        page.execute(new Select(page.id(), query, List.of(options), Select.ADD.is(true)));
    }

    /**
     * Clicks a checkbox, switch or radio unless it is already checked, and waits until it is. Fails with
     * {@code NO_EFFECT} if the page refuses or undoes the change.
     *
     * <pre>{@code
     * page.checkbox("I agree").check();
     * }</pre>
     */
    public void check() {
        page.execute(new SetChecked(page.id(), query, true));
    }

    /** Like {@link #check}, but leaves a checkbox or switch unchecked. */
    public void uncheck() {
        page.execute(new SetChecked(page.id(), query, false));
    }

    /**
     * Drags the element onto another in the same tab, whether the page listens for HTML5 drag events or pointer events.
     * Fails with {@code NO_EFFECT} if the page does not react, or puts the element back.
     */
    public void dragTo(Locator destination) {
        if (!destination.page.id().equals(page.id())) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Nothing can be dragged to another tab. Take both locators from one page.");
        }
        page.execute(new Drag(page.id(), query, destination.query));
    }

    /**
     * Drags the element, or a slider's thumb, right and down by this many pixels, but no further than the viewport's
     * edge. Fails with {@code NO_EFFECT} if the page does not react. To give a slider a value, use {@link #fill(String)}.
     */
    public void dragBy(double right, double down) {
        page.execute(new DragBy(page.id(), query, right, down));
    }

    /** Scrolls the element into view. A virtual list is searched for it. Actions do both by themselves. */
    public void scrollIntoView() {
        page.execute(new ScrollTo(page.id(), query));
    }

    /** Scrolls the element's content by this many pixels, and returns the position where it stopped. */
    public Point scrollBy(double right, double down) {
        return page.execute(new Scroll(page.id(), query, right, down));
    }

    /**
     * Gives files to a file input, even a hidden one, or to the file chooser that a click on the element opens. With no
     * files, it clears the input. Fails with {@code FILE_ERROR} if one cannot be read, and with {@code UPLOAD_REJECTED}
     * if the input does not take them, or the page ignores them. A refusal in words alone is left for a check.
     *
     * <pre>{@code
     * page.field("Photo").upload(Path.of("ada.png"));
     * }</pre>
     */
    public void upload(Path... files) {
        page.execute(new Upload(page.id(), query, List.of(files)));
    }

    /** Returns the element's visible text, with a line for each block. For a field's text, use {@link #value}. */
    public String text() {
        return page.execute(new ReadText(page.id(), query));
    }

    /** Returns the HTML inside the element. */
    public String html() {
        return page.execute(new ReadHtml(page.id(), query));
    }

    /** Returns an attribute's value. The result is empty if the element does not have the attribute. */
    public Optional<String> attribute(String name) {
        return page.execute(new ReadAttribute(page.id(), query, name));
    }

    /** Returns a field's value, or an editor's text. Fails with {@code WRONG_KIND} if the element holds no value. */
    public String value() {
        return page.execute(new ReadValue(page.id(), query));
    }

    /** Lists the elements that match now, without waiting. A CSS, XPath or test id locator lists hidden ones too. */
    public List<Found> all() {
        return page.execute(new FindElements(page.id(), query));
    }

    /** Returns the headings and visible cells of a table or grid. Fails with {@code WRONG_KIND} for anything else. */
    public Table cells() {
        return page.execute(new ReadTable(page.id(), query));
    }

    /** Returns the element's accessibility tree as YAML. Its refs can be passed to {@link #ref}. */
    public String snapshot() {
        return page.execute(new Snapshot(page.id(), query));
    }

    /**
     * Like {@link Page#evaluate}, in the element's frame. The function receives the element and then the arguments.
     *
     * <pre>{@code
     * Object width = page.css("#logo").evaluate("image => image.naturalWidth");
     * }</pre>
     */
    public @Nullable Object evaluate(String function, @Nullable Object... arguments) {
        return page.execute(new Evaluate(page.id(), query, function, arguments(arguments)))
                .value();
    }

    /** Returns a PNG of the element. */
    public Bytes screenshot() {
        return screenshot(Options.none());
    }

    /** Like {@link #screenshot()}, with options such as {@link Screenshot#JPEG_QUALITY}. */
    public Bytes screenshot(Options<Screenshot> options) {
        return page.execute(new Screenshot(page.id(), query, options));
    }

    /** Returns the target as a feature would write it, such as {@code the "Save" button}. */
    @Override
    public String toString() {
        return query.toString();
    }

    static Options<Evaluate> arguments(@Nullable Object... arguments) {
        return arguments.length == 0
                ? Options.none()
                : Evaluate.ARGUMENTS.is(Arrays.stream(arguments).toList());
    }

    private Locator at(int position) {
        return new Locator(page, query.scope().then(Query.of(query.last().at(position))));
    }
}

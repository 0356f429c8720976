package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.DISABLED;
import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static dev.porthole.ErrorCode.READ_ONLY;
import static dev.porthole.ErrorCode.VALUE_REJECTED;
import static dev.porthole.ErrorCode.WRONG_KIND;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import dev.porthole.port.Capability;
import dev.porthole.port.Problem;
import java.time.Duration;
import java.util.List;

/** Filling, typing and pressing keys. */
final class FieldsCases extends Cases {
    private static final String AWKWARD = "\"q\" 'r' \\n ${x} </script> é 日本 👩‍👩‍👧";

    private Locator field(String name) {
        return visit("/fields.html").field(name);
    }

    private PortholeException refused(ErrorCode code, String name, String text) {
        Locator field = field(name).withTimeout(Duration.ofMillis(700));
        return fails(code, () -> field.fill(text));
    }

    @Case
    void fillingReplacesTheTextByRealInput() {
        needs(Capability.TRUSTED_INPUT);
        field("Plain").fill("New text");
        assertThat(page.evaluate("[plain.value, untrusted]")).isEqualTo(List.of("New text", 0));
    }

    @Case
    void aFieldWithNoKeyListenerGetsItsTextAtOnce() {
        needs(Capability.TRUSTED_INPUT);
        Locator plain = field("Plain");
        page.evaluate("() => { window.texts = []; plain.oninput = () => texts.push(plain.value); }");
        plain.fill("New text");
        assertThat(page.evaluate("texts")).isEqualTo(List.of("New text"));
    }

    @Case
    void aFieldWithAKeyListenerGetsEveryKeyOfAParagraphOnce() {
        String text = "abcdefg ".repeat(40) + "z";
        Locator notes = field("Notes").withTimeout(Duration.ofMinutes(1));
        page.evaluate("() => { window.keys = ''; notes.onkeydown = ({ key }) => void (keys += key); }");
        notes.fill(text);
        assertThat(page.evaluate("[keys, notes.value]")).isEqualTo(List.of(text, text));
    }

    @Case
    void aFieldThatWritesEachKeyBackInATimerLosesNone() {
        String text = "abcdefg ".repeat(5) + "z";
        Locator notes = field("Notes").withTimeout(Duration.ofMinutes(1));
        page.evaluate("() => { window.keys = ''; notes.onkeydown = ({ key }) => void (keys += key); }");
        page.evaluate(
                "() => { notes.oninput = () => void setTimeout((text) => (notes.value = text), 0, notes.value); }");
        notes.fill(text);
        assertThat(page.evaluate("[keys, notes.value]")).isEqualTo(List.of(text, text));
    }

    @Case
    void fillingWithNothingClears() {
        field("Plain").clear();
        assertThat(page.evaluate("plain.value")).isEqualTo("");
    }

    @Case
    void awkwardTextArrivesUnchanged() {
        field("Plain").fill(AWKWARD);
        assertThat(page.evaluate("plain.value")).isEqualTo(AWKWARD);
    }

    @Case
    void aTextAreaKeepsItsLines() {
        field("Notes").fill("\none\n\ttwo\n");
        assertThat(page.evaluate("notes.value")).isEqualTo("\none\n\ttwo\n");
    }

    @Case
    void anEditorIsAField() {
        field("Story").fill("Once upon a time");
        assertThat(page.evaluate("story.innerText.trim()")).isEqualTo("Once upon a time");
    }

    @Case
    void numbersDatesTimesColoursAndRangesAreFilled() {
        field("Amount").fill("-12.5");
        page.field("Day").fill("2031-03-04");
        page.field("Hour").fill("13:45");
        page.field("Paint").fill("#00ff88");
        page.find("Volume").fill("7");
        assertThat(page.evaluate("[amount, day, hour, paint, volume].map(field => field.value)"))
                .isEqualTo(List.of("-12.5", "2031-03-04", "13:45", "#00ff88", "7"));
    }

    @Case
    void thePageMayReformatAValue() {
        field("Shouting").fill("quiet please");
        assertThat(page.evaluate("shouting.value")).isEqualTo("QUIET PLEASE");
    }

    @Case
    void aValueThatIsCutShortFailsAndShowsWhatIsThere() {
        assertThat(refused(VALUE_REJECTED, "Short", "abcdefgh").problem().get(Problem.ACTUAL))
                .contains("abcd");
    }

    @Case
    void aValueWhoseLettersAreDroppedFails() {
        refused(VALUE_REJECTED, "Digits", "12ab34");
    }

    @Case
    void aDateThatIsNoneFails() {
        refused(VALUE_REJECTED, "Day", "2031-02-31");
    }

    @Case
    void aReadOnlyFieldIsRefused() {
        refused(READ_ONLY, "Fixed", "x");
        assertThat(page.evaluate("fixed.value")).isEqualTo("Set");
    }

    @Case
    void aDisabledFieldIsRefused() {
        refused(DISABLED, "Off", "x");
        fails(DISABLED, () -> shortTimeoutPage.field("Off").type("x"));
    }

    @Case
    void whatTakesNoTextCannotBeFilled() {
        page.open("/fields.html");
        fails(WRONG_KIND, () -> shortTimeoutPage.css("h1").fill("x"));
    }

    @Case
    void aPasswordIsMaskedOnceItIsFilledIn() {
        field("Password").fill("tea for two");
        assertThat(page.evaluate("password.value")).isEqualTo("tea for two");
        assertThat(browser.secrets().mask("a tea for two")).isEqualTo("a " + Text.MASK);
        assertThat(page.snapshot()).doesNotContain("tea for two");
    }

    @Case
    void aRejectedPasswordIsNotInTheFailure() {
        assertThat(refused(VALUE_REJECTED, "Pin", "98765x4321")).hasMessageNotContaining("98765");
    }

    @Case
    void anyControlCanBeSet() {
        page.open("/choices.html");
        page.find("Size").set("Large");
        page.find("News").set("yes");
        page.find("Delivery").set("Courier");
        assertThat(page.evaluate("[size.value, news.checked, courier.checked]")).isEqualTo(List.of("l", true, true));
    }

    @Case
    void typingAddsAfterWhatIsThere() {
        field("Plain").type(" " + AWKWARD);
        assertThat(page.evaluate("plain.value")).isEqualTo("Old " + AWKWARD);
    }

    @Case
    void typingThatIsCutOrDroppedFails() {
        Page brief = field("Short").page().withTimeout(Duration.ofMillis(700));
        assertThat(fails(VALUE_REJECTED, () -> brief.field("Short").type("abcdefgh")))
                .hasMessageContaining("\"abcd\"");
        fails(VALUE_REJECTED, () -> brief.field("Digits").type("12ab34"));
        assertThat(fails(VALUE_REJECTED, () -> brief.field("Pin").type("98765x4321")))
                .hasMessageNotContaining("98765");
    }

    @Case
    void laterKeysFollowTheFocus() {
        field("Code 1").type("42");
        assertThat(page.evaluate("[code1.value, code2.value]")).isEqualTo(List.of("4", "2"));
    }

    @Case
    void typingWithNoTargetGoesToTheFocus() {
        field("Notes").click();
        page.type("Hi!");
        assertThat(page.evaluate("notes.value")).isEqualTo("Hi!");
    }

    @Case
    void aChordHoldsItsModifiers() {
        controlsIn(FrameContext.PAGE).field("Keys").press("Control+Shift+K");
        assertThat(logOf(page)).endsWith("key K KeyK control shift");
    }

    @Case
    void editingKeysEdit() {
        needs(Capability.TRUSTED_INPUT);
        field("Plain").press("End");
        page.press("Backspace");
        assertThat(page.evaluate("plain.value")).isEqualTo("Ol");
        page.press("Control+A");
        page.press("Delete");
        assertThat(page.evaluate("plain.value")).isEqualTo("");
    }

    @Case
    void tabMovesTheFocus() {
        field("Plain").press("Tab");
        expect(page.field("Notes")).toBeFocused();
    }

    @Case
    void enterSubmitsAndWaitsForTheDocument() {
        field("Search").press("Enter");
        assertThat(page.text()).isEqualTo("tea");
    }

    @Case
    void aKeyWaitsForTheDocumentThatItsReleaseAsksFor() {
        Locator plain = field("Plain");
        page.evaluate("() => { plain.onkeyup = () => (location = '/say?text=Released'); }");
        plain.press("Escape");
        assertThat(page.text()).isEqualTo("Released");
    }

    @Case
    void aKeyWhoseReleaseThePageKeepsToItselfIsDone() {
        Locator plain = field("Plain");
        page.evaluate("() => { plain.onkeyup = (event) => { event.stopPropagation(); plain.value = event.key; }; }");
        plain.press("Escape");
        assertThat(plain.value()).isEqualTo("Escape");
    }

    @Case
    void anUnknownKeyIsRefusedWithTheNearest() {
        Locator plain = field("Plain");
        assertThat(fails(INVALID_ARGUMENT, () -> plain.press("Entr"))).hasMessageContaining("Enter");
    }
}

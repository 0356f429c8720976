package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.VALUE_REJECTED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.Text;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.network.Reply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Pages that cut, reformat, reset or redirect the text that is put in. */
final class TextReformattingCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/text.html?" + name);
    }

    @Case
    void aLengthLimitThatCutsOnlyPunctuationStillFails() {
        assertThat(fails(VALUE_REJECTED, () -> scene("limits").field("Code").fill("Hello!")))
                .hasMessageContaining("\"Hello\"");
    }

    @Case
    void whatIsLeftOfASecretIsNotShown() {
        assertThat(fails(VALUE_REJECTED, () -> scene("limits").field("Code").fill(Text.secret("sesame-street"))))
                .hasMessageNotContaining("sesam");
    }

    @Case
    void aNumberFieldTakesNumbersOnly() {
        scene("limits").field("Amount").fill("-12.5");
        assertThat(page.field("Amount").value()).isEqualTo("-12.5");
        fails(VALUE_REJECTED, () -> page.field("Amount").fill("many"));
    }

    @Case
    void typingGoesOnAfterTheTextOfAnEmailField() {
        scene("limits").field("Email").type("example.com");
        assertThat(page.field("Email").value()).isEqualTo("ada@example.com");
    }

    @Case
    void aNumberThatThePageTurnsIntoAnotherFails() {
        fails(VALUE_REJECTED, () -> scene("limits").field("Count").fill("12.5"));
        fails(VALUE_REJECTED, () -> page.field("At least ten").fill("5"));
    }

    @Case
    void aPrefixThatThePageKeepsIsAllowed() {
        scene("limits").field("Mobile").fill("2025550143");
        assertThat(page.field("Mobile").value()).isEqualTo("+1 2025550143");
    }

    @Case
    void aValueThatAPickerCannotHoldLeavesItAlone() {
        assertThat(fails(VALUE_REJECTED, () -> scene("limits").field("Day").fill("4 March")))
                .hasMessageContaining("2031-03-04");
        fails(VALUE_REJECTED, () -> page.field("Volume").fill("11"));
        assertThat(page.field("Day").value()).isEqualTo("2020-12-31");
        assertThat(page.field("Volume").value()).isEqualTo("5");
    }

    @Case
    void typingFollowsBoxesThatPassTheFocusOnLate() {
        scene("code").field("Digit 1").type("4711");
        assertThat(logOf(page)).containsExactly("4711");
    }

    @Case
    void aFillStaysInTheFirstBoxOfACode() {
        fails(VALUE_REJECTED, () -> scene("code").field("Digit 1").fill("4711"));
        assertThat(page.field("Digit 2").value()).isEmpty();
    }

    @Case
    void fieldsThatChangeOnFocusOrAtEachKeyAreFilled() {
        scene("replaced").field("City").fill("Quito");
        page.field("Street").fill("1 Elm Road");
        page.field("Account").fill("ada");
        assertThat(page.evaluate("[...document.querySelectorAll('input')].map(field => field.value)"))
                .isEqualTo(List.of("Quito", "1 Elm Road", "ada"));
    }

    @Case
    void aDebouncedFormatIsWaitedForAndADebouncedCutFails() {
        scene("debounced").field("Card").fill("41111111");
        assertThat(page.field("Card").value()).isEqualTo("4111 1111");
        fails(VALUE_REJECTED, () -> page.field("Nickname").fill("Adelaide"));
    }

    @Case
    void aFillWaitsForTheScriptThatTakesTheFormOver() {
        site.route("/app.js", hit -> {
            LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
            return Reply.text("text/javascript", "hydrate()");
        });
        scene("hydrated").evaluate("void fetchApp()");
        page.field("Name").fill("Ada");
        page.button("Send").click();
        assertThat(logOf(page)).containsExactly("sent Ada");
    }

    @Case
    void aFormThatLostItsTextIsNotSent() {
        scene("hydrated").field("Name").fill("Ada");
        page.find("Start the app").hover();
        assertThat(fails(VALUE_REJECTED, () -> page.button("Send").click())).hasMessageContaining("Name");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void textThatThePageTookAndClearedIsNotEnteredAgain() {
        fails(VALUE_REJECTED, () -> scene("scanner").field("Barcode").fill("123456"));
        assertThat(logOf(page)).containsExactly("scanned 123456");
    }

    @Case
    void aComponentIsFilledByItsLabelOrItsHost() {
        scene("component").field("Company").fill("Acme");
        assertThat(page.evaluate("host.value")).isEqualTo("Acme");
        page.css("fancy-field").fill("Initech");
        assertThat(page.evaluate("host.value")).isEqualTo("Initech");
    }

    @Case
    void anEditorInAFrameIsFilledByTheLabelOfItsHiddenField() {
        scene("framed-editor").field("Body").fill("New text");
        assertThat(page.evaluate("frames[0].document.body.innerText.trim()")).isEqualTo("New text");
    }

    @Case
    void textForAFrameStaysOutOfThePageThatTakesTheFocus() {
        scene("robbed-frame").field("Card").fill("41111111");
        assertThat(page.evaluate("[frames[0].card.value, coupon.value]")).isEqualTo(List.of("41111111", ""));
    }

    @Case
    void textStaysOutOfAFrameThatTakesTheFocus() {
        String text = "the quick brown fox jumps";
        for (String when : List.of("rob => rob()", "rob => setTimeout(rob)")) {
            scene("robbing-frame").evaluate("robAtFourthKey(" + when + ")");
            page.field("Phrase").fill(text);
            assertThat(page.evaluate("[phrase.value, frames[0].message.value]"))
                    .as(when)
                    .isEqualTo(List.of(text, ""));
        }
    }

    @Case
    void aDrawnSliderIsMovedByKeys() {
        scene("slider").field("Guests").fill("5");
        assertThat(page.field("Guests").value()).isEqualTo("5");
        fails(VALUE_REJECTED, () -> page.field("Guests").fill("9"));
    }

    @Case
    void aNegativeCheckWaitsForADebouncedRequest() {
        scene("search").field("Search").click();
        fails(
                CHECK_FAILED,
                () -> expect(page.withTimeout(Duration.ofMillis(1200))).not().toContainText("Nothing found"));
    }

    @Case
    void patchedBuiltInsBreakNoAction() {
        scene("patched").field("Name").fill("A");
        page.dropdown("Size").select("Large");
        page.checkbox("News").check();
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("A", "Large", "checked", "saved");
    }
}

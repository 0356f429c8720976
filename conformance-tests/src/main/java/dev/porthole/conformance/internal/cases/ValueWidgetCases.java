package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.NO_EFFECT;
import static dev.porthole.ErrorCode.READ_ONLY;
import static dev.porthole.ErrorCode.VALUE_REJECTED;
import static dev.porthole.ErrorCode.WRONG_KIND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sliders, ratings, dates in segments and code editors, each filled and read as one field. */
final class ValueWidgetCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/value-widgets.html?" + name);
    }

    private int keysPressed() {
        return Integer.parseInt(String.valueOf(page.evaluate("String(keys)")));
    }

    @Case
    void aSliderIsDraggedToItsValueInOneGo() {
        scene("sliders").field("Volume").fill("23");
        assertThat(logOf(page)).containsExactly("volume 23");
        assertThat(keysPressed()).isZero();
    }

    @Case
    void keysFinishWhatADragCannotHitOnAnUnevenScale() {
        scene("sliders").field("Price").fill("7730");
        assertThat(page.field("Price").value()).isEqualTo("7730");
        assertThat(keysPressed()).isLessThan(10);
    }

    @Case
    void aSliderTakesTheNameOfAValue() {
        scene("sliders").field("Size").fill("Medium");
        assertThat(page.evaluate("size.ariaValueNow")).isEqualTo("1");
    }

    @Case
    void aSliderRefusesWhatItCannotHold() {
        assertThat(fails(VALUE_REJECTED, () -> scene("sliders").field("Volume").fill("101")))
                .hasMessageContaining("from 0 to 100");
        assertThat(page.field("Volume").value()).isEqualTo("80");
        fails(VALUE_REJECTED, () -> page.field("Price").fill("105"));
        fails(READ_ONLY, () -> shortTimeoutPage.field("Locked").fill("5"));
    }

    @Case
    void aHiddenRangeIsReachedThroughItsThumb() {
        scene("sliders").field("Bass").fill("40");
        assertThat(page.evaluate("knob.style.left")).isEqualTo("40%");
        page.find("Bass").dragBy(60, 0);
        assertThat(page.field("Bass").value()).isEqualTo("60");
    }

    @Case
    void aDragByADistanceMustMoveSomething() {
        scene("sliders").find("Volume").dragBy(-90, 0);
        assertThat(logOf(page)).containsExactly("volume 50");
        fails(
                NO_EFFECT,
                () -> page.withTimeout(Duration.ofSeconds(1)).find("Stuck").dragBy(40, 0));
        fails(INVALID_ARGUMENT, () -> page.find("Volume").dragBy(0, 0));
    }

    @Case
    void svgSlidersAndASpinButtonAreSetWithFewKeys() {
        scene("svg").field("Balance").fill("-20");
        page.field("Gain").fill("102");
        page.field("Copies").fill("84");
        assertThat(page.evaluate("[dot, dial, copies].map(each => each.getAttribute('aria-valuenow')).join()"))
                .isEqualTo("-20,102,84");
        assertThat(keysPressed()).isLessThan(30);
    }

    @Case
    void aRatingIsClickedOnlyIfItHasAnotherScore() {
        scene("ratings").field("Quality").fill("4");
        page.field("Quality").fill("4");
        page.field("Quality").fill("2");
        page.field("Service").fill("5");
        assertThat(page.field("Quality").value()).isEqualTo("2");
        page.field("Quality").clear();
        fails(VALUE_REJECTED, () -> page.field("Service").fill("6"));
        assertThat(logOf(page)).containsExactly("4", "2", "5", "0");
    }

    @Case
    void radiosWithWordsAreNoRating() {
        scene("ratings");
        fails(WRONG_KIND, () -> page.field("Rooms").fill("2"));
        assertThat(page.evaluate("document.querySelector('[name=rooms]:checked') === null"))
                .isEqualTo(true);
    }

    @Case
    void segmentsTakeADateInTheirOwnOrderOrInIsoForm() {
        scene("segments").field("Beginn").fill("2031-03-04");
        assertThat(page.css("#start").text()).isEqualTo("04.03.2031");
        page.field("Beginn").fill("9.11.2032");
        assertThat(page.field("Beginn").value()).isEqualTo("09.11.2032");
        page.field("Monat").fill("12");
        assertThat(page.field("Beginn").value()).isEqualTo("09.12.2032");
        page.field("Beginn").clear();
        assertThat(page.field("Beginn").value()).isEmpty();
        page.field("Alarm").fill("14:05");
        assertThat(page.field("Alarm").value()).isEqualTo("02:05 PM");
    }

    @Case
    void segmentsRefuseWhatIsNoDate() {
        assertThat(fails(VALUE_REJECTED, () -> scene("segments").field("Beginn").fill("tomorrow")))
                .hasMessageContaining("day, month, year");
        assertThat(keysPressed()).isZero();
        assertThat(fails(VALUE_REJECTED, () -> page.field("Beginn").fill("2031-02-31")))
                .hasMessageContaining("no such day");
    }

    @Case
    void numberFieldsSideBySideAreNoDate() {
        scene("segments");
        fails(NOT_FOUND, () -> shortTimeoutPage.field("Party").fill("2031-03"));
        assertThat(page.field("Adults").value()).isEmpty();
    }

    @Case
    void aDateThatThePageReadsAsAnotherFails() {
        assertThat(fails(VALUE_REJECTED, () -> scene("misread").field("Masked").fill("2031-03-04")))
                .hasMessageContaining("20/31/0304");
        page.field("Lenient").fill("2031-02-31");
        assertThat(fails(VALUE_REJECTED, () -> page.button("Send").click())).hasMessageContaining("March 3, 2031");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aDatePickerThatDropsItsTextFailsAtTheEndOfTheTest() {
        scene("misread").field("Picker").fill("03/04/2031");
        assertThat(fails(VALUE_REJECTED, browser::conclude)).hasMessageContaining("Picker");
    }

    @Case
    void aDateThatThePageOnlyRewritesPasses() {
        scene("misread").field("Masked").fill("03-04-2031");
        page.field("Lenient").fill("2031-03-04");
        page.button("Send").click();
        assertThat(logOf(page)).containsExactly("sent");
    }

    @Case
    void aCodeEditorIsReadWithoutItsLineNumbersAndFilledExactly() {
        assertThat(scene("code").field("Source").value()).isEqualTo("old();\n\n  code();");
        String source =
                IntStream.range(0, 30).mapToObj(n -> "  call(" + n + ");").collect(Collectors.joining("\n"));
        page.field("Source").fill(source);
        assertThat(page.evaluate("texts.source")).isEqualTo(source);
        page.field("Source").clear();
        assertThat(page.evaluate("texts.source")).isEqualTo("");
    }

    @Case
    void anEditableCodeEditorGoesByItsCaptionAndIsEmptyUnderItsPlaceholder() {
        assertThat(scene("code").field("Query").value()).isEmpty();
        page.field("Query").fill("select 1");
        assertThat(page.field("Query").value()).isEqualTo("select 1");
    }

    @Case
    void aCodeEditorThatKeepsItsOldTextFailsEvenIfThatHoldsTheNew() {
        scene("code");
        fails(VALUE_REJECTED, () -> page.field("Frozen").fill("done();"));
    }
}

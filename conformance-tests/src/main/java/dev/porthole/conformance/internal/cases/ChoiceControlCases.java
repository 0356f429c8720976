package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.FILE_ERROR;
import static dev.porthole.ErrorCode.NO_EFFECT;
import static dev.porthole.ErrorCode.OPTION_DISABLED;
import static dev.porthole.ErrorCode.OPTION_NOT_FOUND;
import static dev.porthole.ErrorCode.UPLOAD_REJECTED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Dropdowns, checkboxes, radios and file inputs. */
final class ChoiceControlCases extends Cases {
    private Page choices() {
        return visit("/choices.html");
    }

    @Case
    void anOptionIsChosenByNameAndThePageIsTold() {
        choices().dropdown("Size").select("Large");
        assertThat(logOf(page)).containsExactly("size l");
    }

    @Case
    void anOptionIsChosenByValueIfNoNameFits() {
        choices().dropdown("Size").select("l");
        expect(page.dropdown("Size")).toHaveValue("Large");
        expect(page.dropdown("Size")).toHaveValue("l");
    }

    @Case
    void severalOptionsReplaceThoseChosen() {
        choices().dropdown("Toppings").select("Ham", "Olives");
        assertThat(page.evaluate("[...toppings.selectedOptions].map(option => option.text)"))
                .isEqualTo(List.of("Ham", "Olives"));
    }

    @Case
    void anOptionCanBeAddedToThoseChosen() {
        choices().dropdown("Toppings").selectAlso("Olives");
        assertThat(page.evaluate("[...toppings.selectedOptions].map(option => option.text)"))
                .isEqualTo(List.of("Cheese", "Olives"));
    }

    @Case
    void aMissingOptionListsThoseThereAre() {
        choices();
        assertThat(fails(
                        OPTION_NOT_FOUND,
                        () -> shortTimeoutPage.dropdown("Size").select("Medium")))
                .hasMessageContaining("Large");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aDisabledOptionIsRefused() {
        choices();
        fails(OPTION_DISABLED, () -> shortTimeoutPage.dropdown("Size").select("Huge"));
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void checkingTwiceClicksOnce() {
        choices().checkbox("News").check();
        page.checkbox("News").check();
        assertThat(logOf(page)).containsExactly("news true");
    }

    @Case
    void uncheckingClears() {
        choices().checkbox("Offers").uncheck();
        assertThat(logOf(page)).containsExactly("offers false");
    }

    @Case
    void aRadioIsChosen() {
        choices().radio("Courier").check();
        assertThat(page.evaluate("[post.checked, courier.checked]")).isEqualTo(List.of(false, true));
    }

    @Case
    void aSwitchCanBeChecked() {
        choices().find("Lights").check();
        assertThat(page.css("#lights").attribute("aria-checked")).contains("true");
    }

    @Case
    void aCheckboxThatThePageResetsFailsAfterOneClick() {
        choices();
        fails(
                NO_EFFECT,
                () -> page.withTimeout(Duration.ofMillis(700))
                        .checkbox("Stubborn")
                        .check());
        assertThat(logOf(page)).containsExactly("stubborn true");
    }

    @Case
    void severalFilesArriveWithTheirNames() {
        choices().field("Photos").upload(file("é 1.png", "one"), file("two.png", "two"));
        assertThat(logOf(page)).containsExactly("photos é 1.png, two.png");
    }

    @Case
    void aHiddenFileInputIsReachedByItsLabel() {
        choices().find("Choose a CV").upload(file("cv.pdf", "cv"));
        assertThat(logOf(page)).containsExactly("cv cv.pdf");
    }

    @Case
    void noFilesClearTheInput() {
        choices().field("Photos").upload(file("one.png", "one"));
        page.field("Photos").upload();
        assertThat(page.evaluate("photos.files.length")).isEqualTo(0);
    }

    @Case
    void aFileOfAnotherTypeIsRefused() {
        choices();
        fails(UPLOAD_REJECTED, () -> page.field("Photos").upload(file("notes.txt", "text")));
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void twoFilesForAnInputOfOneAreRefused() {
        choices();
        fails(UPLOAD_REJECTED, () -> page.find("Choose a CV").upload(file("a.pdf", "a"), file("b.pdf", "b")));
    }

    @Case
    void aMissingFileIsNamed() {
        choices();
        Path missing = file("there.png", "x").resolveSibling("gone.png");
        assertThat(fails(FILE_ERROR, () -> page.field("Photos").upload(missing)))
                .hasMessageContaining("gone.png");
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.NO_EFFECT;
import static dev.porthole.ErrorCode.OPTION_DISABLED;
import static dev.porthole.ErrorCode.OPTION_NOT_FOUND;
import static dev.porthole.ErrorCode.UPLOAD_REJECTED;
import static dev.porthole.ErrorCode.WRONG_KIND;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.time.Duration;
import java.util.List;

/** Checkboxes, dropdowns and file inputs that the page draws itself, undoes, or takes away. */
final class CustomChoiceControlCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/choices.html?" + name);
    }

    private Page briefly(String name) {
        return scene(name).withTimeout(Duration.ofMillis(700));
    }

    @Case
    void aCheckThatATimerUndoesFailsAfterOneClick() {
        assertThat(fails(NO_EFFECT, () -> briefly("undone").checkbox("By timer").check()))
                .hasMessageContaining("changed it back");
        assertThat(logOf(page)).containsExactly("clicked");
    }

    @Case
    void aCheckThatTheServersAnswerUndoesFails() {
        fails(NO_EFFECT, () -> briefly("undone").checkbox("By server").check());
    }

    @Case
    void aChoiceThatThePageUndoesFails() {
        fails(NO_EFFECT, () -> briefly("undone").dropdown("Size").select("Large"));
    }

    @Case
    void aClickOnAnOptionOfAClosedDropdownChoosesIt() {
        scene("native").dropdown("Size").click();
        page.find(Kind.OPTION, "Large").click();
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("Large", "saved");
    }

    @Case
    void aCheckThatRemovesItsRowLeavesTheNextAlone() {
        scene("vanishing").find(Kind.CHECKBOX).first().check();
        assertThat(logOf(page)).containsExactly("Milk");
    }

    @Case
    void aPartlyCheckedBoxCanBeUnchecked() {
        scene("mixed").checkbox("All").uncheck();
        assertThat(page.evaluate("[all.checked, all.indeterminate]")).isEqualTo(List.of(false, false));
    }

    @Case
    void aListThatDrawsOnlySomeOptionsIsScrolledThrough() {
        scene("virtual").dropdown("Year").select("1999");
        assertThat(logOf(page)).containsExactly("1999");
    }

    @Case
    void aDrawnListIsClosedAgainWhenItLacksTheOption() {
        assertThat(fails(
                        OPTION_NOT_FOUND,
                        () -> briefly("virtual").dropdown("Year").select("1850")))
                .hasMessageContaining("1950");
        expect(page.dropdown("Year")).toHaveAttribute("aria-expanded", "false");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void anOptionThatComesFromASearchIsSearchedFor() {
        scene("searching").dropdown("City").select("Parma");
        assertThat(logOf(page)).containsExactly("Parma");
    }

    @Case
    void aListOfSeveralEndsWithExactlyTheChoices() {
        Locator fruit = scene("listbox").dropdown("Fruit");
        fails(OPTION_DISABLED, () -> shortTimeoutPage.dropdown("Fruit").select("Pear", "Quince"));
        assertThat(fruit.value()).isEqualTo("Apple");
        fruit.select("Pear", "Plum");
        assertThat(fruit.value()).isEqualTo("Pear, Plum");
    }

    @Case
    void aButtonThatOpensAChooserTakesFiles() {
        Locator browse = scene("files").button("Browse");
        fails(UPLOAD_REJECTED, () -> browse.upload(file("notes.pdf", "No")));
        browse.upload(file("notes.txt", "Tea"));
        awaitLog(page, "Tea");
        fails(WRONG_KIND, () -> shortTimeoutPage.button("Cancel").upload(file("notes.txt", "Tea")));
    }

    @Case
    void anInputThatIsEmptiedOnceReadHasTakenItsFile() {
        Locator photo = scene("files").field("Photo");
        fails(UPLOAD_REJECTED, () -> photo.upload(file("notes.txt", "No")));
        photo.upload(file("tea.png", "Picture"));
        assertThat(logOf(page)).containsExactly("tea.png");
    }
}

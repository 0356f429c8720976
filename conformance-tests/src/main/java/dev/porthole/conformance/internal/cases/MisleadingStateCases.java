package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.NO_EFFECT;
import static dev.porthole.ErrorCode.READ_ONLY;
import static dev.porthole.ErrorCode.VALUE_REJECTED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.time.Duration;

/** Pages on which a first look misleads: a step seems done and is not, or seems blocked and is not. */
final class MisleadingStateCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/misleading-states.html?" + name);
    }

    private Page briefly() {
        return page.withTimeout(Duration.ofMillis(1200));
    }

    private void bringsTheTextIn(String button) {
        scene("late").button(button).click();
        fails(CHECK_FAILED, () -> expect(briefly()).not().toContainText("Declined"));
    }

    @Case
    void anAmountThatLosesItsDecimalMarkFails() {
        scene("amounts").field("Weight").fill("12,5");
        assertThat(page.field("Weight").value()).isEqualTo("12.5");
        fails(VALUE_REJECTED, () -> page.field("Cents").fill("12,5"));
        fails(VALUE_REJECTED, () -> page.field("Cents").fill("$12.50"));
    }

    @Case
    void aDropdownThatKeepsALongerNameHasNotTakenTheChoice() {
        scene("sizes");
        assertThat(fails(NO_EFFECT, () -> briefly().dropdown("Size").select("Large")))
                .hasMessageContaining("Extra large");
    }

    @Case
    void aDropdownThatTakesAnotherOptionFails() {
        scene("sizes");
        assertThat(fails(NO_EFFECT, () -> briefly().dropdown("Size").select("Medium")))
                .hasMessageContaining("Small");
        page.dropdown("Size").select("Extra large");
    }

    @Case
    void whatAnEmptyLabelDrawsOverItsCheckboxIsNoCover() {
        scene("toggles").checkbox("Agree").check();
        assertThat(logOf(page)).containsExactly("true");
    }

    @Case
    void aRadioOfAReadOnlyGroupIsNotClicked() {
        scene("toggles");
        fails(READ_ONLY, () -> shortTimeoutPage.find(Kind.RADIO, "Gold").check());
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aNegativeCheckWaitsForADebounceByInterval() {
        bringsTheTextIn("By interval");
    }

    @Case
    void aNegativeCheckWaitsForATimeoutSetAtAResponse() {
        bringsTheTextIn("After a response");
    }

    @Case
    void aNegativeCheckWaitsForTextThatSlidesIn() {
        bringsTheTextIn("By animation");
    }

    @Case
    void timersThatNeverEndDoNotFailANegativeCheck() {
        scene("late").button("Keep busy").click();
        expect(page).not().toContainText("Declined");
    }
}

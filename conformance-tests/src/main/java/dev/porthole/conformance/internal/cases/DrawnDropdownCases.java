package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.NOT_VISIBLE;
import static dev.porthole.ErrorCode.NO_EFFECT;
import static dev.porthole.ErrorCode.OPTION_NOT_FOUND;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.time.Duration;
import java.util.List;

/** Dropdowns that are made of a box, an input, tags and a popup, and are read and worked as one control. */
final class DrawnDropdownCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/dropdowns.html?" + name);
    }

    /** For a call that must fail after several steps of input. */
    private Page briefly() {
        return page.withTimeout(Duration.ofSeconds(3));
    }

    @Case
    void theValueIsWhatTheBoxShows() {
        Locator city = scene("value").dropdown("City");
        assertThat(city.value()).isEmpty();
        city.select("Quito");
        assertThat(city.value()).isEqualTo("Quito");
        expect(city).not().toBeEmpty();
    }

    @Case
    void aCaptionOrAButtonInTheBoxIsNoValue() {
        assertThat(scene("value").dropdown("Recipient").value()).isEmpty();
    }

    @Case
    void aClickOnATransparentInputGoesToItsBoxAndNotItsLabel() {
        scene("value").find("City").click();
        expect(page).toContainText("Lima");
    }

    @Case
    void selectingWhatIsChosenKeepsIt() {
        Locator city = scene("value").dropdown("City");
        city.select("Quito");
        city.select("Quito");
        assertThat(logOf(page)).containsExactly("Quito");
    }

    @Case
    void typedTextAndAHighlightAreNoChoice() {
        scene("highlight").field("City").fill("Lima");
        page.dropdown("City").select("Lima");
        assertThat(logOf(page)).containsExactly("Lima");
    }

    @Case
    void aDropdownThatIsEmptiedHasNotTakenTheChoice() {
        scene("clearing");
        fails(NO_EFFECT, () -> briefly().dropdown("City").select("Quito"));
    }

    @Case
    void selectingRemovesTheOtherTagsAndAddingKeepsThem() {
        Locator colours = scene("tags").dropdown("Colours");
        colours.selectAlso("Red");
        assertThat(colours.value()).isEqualTo("Red, Green");
        colours.select("Blue", "Green");
        assertThat(page.evaluate("chosen")).isEqualTo(List.of("Green", "Blue"));
        colours.selectAlso("Red");
        expect(colours).toHaveValue("Green, Blue, Red");
        expect(colours).toHaveValue("Blue");
    }

    @Case
    void aTagWithoutACrossIsDeletedByAKey() {
        scene("tags#keys").dropdown("Colours").select("Blue");
        assertThat(page.evaluate("chosen")).isEqualTo(List.of("Blue"));
    }

    @Case
    void aBadgeBesideTheValueIsNoOtherChoice() {
        scene("badge").dropdown("Owner").select("Grace");
        assertThat(logOf(page)).containsExactly("Grace");
    }

    @Case
    void aSearchMayLeaveOneLineWithoutARole() {
        scene("search").dropdown("Owner").select("Grace Hopper");
        assertThat(logOf(page)).containsExactly("Grace Hopper");
    }

    @Case
    void aNoticeIsNoOption() {
        scene("search");
        assertThat(fails(OPTION_NOT_FOUND, () -> briefly().dropdown("Owner").select("Linus")))
                .hasMessageNotContaining("No one");
    }

    @Case
    void settingASearchableDropdownChoosesTheOption() {
        scene("search").find("Owner").set("Ada Lovelace");
        assertThat(logOf(page)).containsExactly("Ada Lovelace");
    }

    @Case
    void settingTextThatIsNoOptionNeedsAFieldThatKeepsIt() {
        scene("search").find("Topic").set("Tea");
        assertThat(page.evaluate("topic.value")).isEqualTo("Tea");
        fails(OPTION_NOT_FOUND, () -> briefly().find("Owner").set("Linus"));
    }

    @Case
    void theDrawnListIsUsedRatherThanItsTwinForScreenReaders() {
        scene("twin").dropdown("Size").click();
        page.dropdown("Size").select("Large");
        assertThat(logOf(page)).containsExactly("Large");
    }

    @Case
    void aPathLeadsThroughNestedLists() {
        scene("nested").dropdown("Region").select("Europe / Norway");
        assertThat(logOf(page)).containsExactly("Norway");
    }

    @Case
    void aPathDoesNotLeadThroughAnOptionThatOpensNothing() {
        scene("nested");
        fails(OPTION_NOT_FOUND, () -> briefly().dropdown("Region").select("Asia / Pacific"));
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aMenuThatHoldsItsOwnButtonIsOpened() {
        scene("commands").find("Flag").select("Blue");
        assertThat(logOf(page)).containsExactly("Blue");
    }

    @Case
    void aHiddenDropdownIsWorkedOnlyThroughABoxThatTakesClicks() {
        scene("hidden").dropdown("Rigging").select("Ketch");
        fails(NOT_VISIBLE, () -> shortTimeoutPage.css("#hull").select("Steel"));
        assertThat(logOf(page)).containsExactly("Ketch");
    }

    @Case
    void aSortedListIsSearchedByHalving() {
        scene("long").dropdown("Account").select("Account 41234");
        assertThat(logOf(page)).containsExactly("Account 41234");
        assertThat(page.evaluate("draws < 100")).isEqualTo(true);
    }

    @Case
    void anOptionOutOfOrderIsStillFound() {
        scene("long#unsorted").dropdown("Account").select("Savings");
        assertThat(logOf(page)).containsExactly("Savings");
    }

    @Case
    void theBackdropOfADialogThatHasNotFadedInStandsInForNothing() {
        scene("backdrop");
        fails(NOT_VISIBLE, () -> shortTimeoutPage.css("#role").select("Admin"));
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aDialogThatScalesInIsWaitedFor() {
        scene("dialog").button("Invite").click();
        page.dropdown("Role").select("Admin");
        assertThat(logOf(page)).containsExactly("Admin");
    }
}

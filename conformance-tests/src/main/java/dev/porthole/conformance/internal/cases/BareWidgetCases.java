package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.COVERED;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.OPTION_NOT_FOUND;
import static dev.porthole.ErrorCode.VALUE_REJECTED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** Widgets whose markup says little about what they are, each beside something that only resembles it. */
final class BareWidgetCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/bare-widgets.html?" + name);
    }

    @Case
    void aCodeIsSpreadOverItsBoxesButANumberInATableIsNot() {
        scene("pin").field("Code").fill("4712");
        expect(page.css("#last")).toHaveValue("2");
        page.field("Small").fill("1000");
        expect(page.field("Small")).toHaveValue("1000");
    }

    @Case
    void oneOfSeveralToggleButtonsIsChosenLikeARadio() {
        scene("pressed").find(Kind.RADIO, "Yearly").check();
        fails(NOT_FOUND, () -> shortTimeoutPage.find(Kind.RADIO, "Mute").check());
        assertThat(logOf(page)).containsExactly("Yearly");
    }

    @Case
    void aBoxWithOnlyAnArrowOrAPromptIsAnEmptyDropdown() {
        expect(scene("arrow").dropdown("Drinks")).toBeEmpty();
        expect(page.dropdown("City")).toBeEmpty();
        expect(page.dropdown("Colour")).toBeHidden();
    }

    @Case
    void aDropdownHoldsEachChoiceThatItListsWithCommas() {
        expect(scene("listed").dropdown("Days")).toHaveValue("Friday");
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage.dropdown("Days")).toHaveValue("Fri"));
    }

    @Case
    void wrappersAndSpacersHideNoTabOrMenuItem() {
        scene("wrapped").find(Kind.TAB, "Billing").click();
        page.find(Kind.MENU_ITEM, "Rename").click();
        expect(page.find(Kind.TAB, "Archive")).toBeHidden();
        expect(page.find(Kind.MENU_ITEM, "Archive")).toBeHidden();
        assertThat(logOf(page)).containsExactly("Billing", "Rename");
    }

    @Case
    void aHiddenInputLendsItsLabelToAFieldWithNoNameOfItsOwn() {
        scene("behind").find("Due date").fill("Soon");
        expect(page.css("#shown")).toHaveValue("Soon");
        fails(NOT_FOUND, () -> shortTimeoutPage.find("Token").fill("x"));
    }

    @Case
    void theDrawingOverATransparentFileInputIsNoCover() {
        scene("behind").field("Photo").upload(file("me.png", "picture"));
        awaitLog(page, "me.png");
        fails(COVERED, () -> shortTimeoutPage.field("Scan").upload(file("scan.png", "picture")));
    }

    @Case
    void anOptionWithoutARoleMayHaveAnIconButItsListIsNoOption() {
        scene("ticked").dropdown("City").select("Quito");
        fails(OPTION_NOT_FOUND, () -> shortTimeoutPage.dropdown("City").select("Oslo Quito Rome"));
        assertThat(logOf(page)).containsExactly("Quito");
    }

    @Case
    void wordsThatAskForAChoiceAreNoValue() {
        expect(scene("prompts").dropdown("City")).toBeEmpty();
        expect(page.dropdown("Role")).toBeEmpty();
        expect(page.dropdown("Delivery")).not().toBeEmpty();
        expect(page.dropdown("Plan")).not().toBeEmpty();
    }

    @Case
    void aDrawnDropdownsCaptionDoesNotNameTheNextField() {
        expect(scene("neighbour").dropdown("City")).toHaveValue("Lima");
    }

    @Case
    void radiosUnderACaptionAreAGroup() {
        scene("radios").find("Delivery").select("Express");
        expect(page.field("Delivery")).toHaveValue("Express");
        expect(page.field("Return")).toBeEmpty();
        assertThat(logOf(page)).containsExactly("Express");
    }

    @Case
    void aRatingOfBareIconsIsFilledAndReadBack() {
        scene("stars").find("Quality").fill("4");
        expect(page.field("Quality")).toHaveValue("4");
        expect(page.field("Price")).toBeEmpty();
        fails(VALUE_REJECTED, () -> page.field("Price").fill("9"));
        assertThat(logOf(page)).containsExactly("4");
    }

    @Case
    void aSwitchAtTheEndOfALineIsNamedByThatLineAndNotTheNext() {
        scene("settings").find(Kind.SWITCH, "Digest").check();
        page.find(Kind.SWITCH, "Alerts").check();
        assertThat(logOf(page)).containsExactly("second", "first");
    }

    @Case
    void aSmallDialogIsSeenAwayFromTheMiddle() {
        expect(scene("aside").find(Kind.DIALOG, "Add member")).toBeVisible();
    }
}

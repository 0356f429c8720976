package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.DISABLED;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.VALUE_REJECTED;
import static dev.porthole.Porthole.expect;
import static dev.porthole.Porthole.tryTo;
import static dev.porthole.Porthole.within;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Capability;
import dev.porthole.port.Problem;

/** Verdicts that rest on what a control holds and which events it got, and never on the words of a page. */
final class FactsCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/facts.html?" + name);
    }

    private void refused(String field, String text, String held) {
        var failure = fails(VALUE_REJECTED, () -> page.field(field).fill(text));
        assertThat(failure.problem().get(Problem.ACTUAL)).contains(held);
        assertThat(failure).hasMessageContaining("I try to");
    }

    /** Returns the keys that the page has had since the last call. */
    private String keys() {
        return String.valueOf(page.evaluate("[keys, keys = ''][0]"));
    }

    @Case
    void aFillFailsIfSymbolsGoOrOldWordsStay() {
        scene("stripped");
        refused("Skill", "C++", "C");
        refused("Cups of flour", "1/2", "12");
        refused("Product", "Green tiles", "Blue paint Green tiles");
        page.field("Weight").fill("7");
        assertThat(page.field("Weight").value()).isEqualTo("7 kg");
    }

    @Case
    void anotherValueInPlaceOfTheTextFailsTheNextStep() {
        needs(Capability.TRUSTED_INPUT);
        scene("replaced").field("Street").fill("12 High Street");
        assertThat(fails(VALUE_REJECTED, () -> page.field("State").fill("Ohio")))
                .hasMessageContaining("99 Low Road");
    }

    @Case
    void aTimeoutThatWasSetAtTheFocusAndOverwritesTheTextFailsTheTest() {
        scene("replaced");
        assertThat(fails(VALUE_REJECTED, () -> {
                    page.field("Display name").fill("Marguerite");
                    browser.conclude();
                }))
                .hasMessageContaining("Guest user");
    }

    @Case
    void aPageThatListensGetsEveryKeyOnce() {
        scene("keys").field("Barcode").fill("4006381");
        assertThat(keys()).isEqualTo("4006381");
        refused("Digits", "12ab34", "1234");
        assertThat(keys()).isEqualTo("12ab34");
    }

    @Case
    void keysWaitForAPageThatLagsAndFollowAFieldThatLosesTheFocus() {
        scene("keys").field("Lagging").fill("Lima");
        page.field("Restless").fill("Quito");
        assertThat(keys()).isEqualTo("LimaQuito");
        assertThat(page.evaluate("[lagging.value, restless.value, plain.value].join()"))
                .isEqualTo("Lima,Quito,");
    }

    @Case
    void aMaskThatIgnoresTheSelectionIsEmptiedFirst() {
        scene("keys").field("Mask").fill("123");
        assertThat(page.field("Mask").value()).isEqualTo("123");
    }

    @Case
    void aLineBreakInAFillSendsNoForm() {
        scene("keys").field("Line").fill("one\ntwo\n");
        assertThat(page.field("Line").value()).isEqualTo("one two");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aLongTextIsInsertedAtOnce() {
        String text = "abcdefg ".repeat(16_384) + "z";
        scene("keys").field("Essay").fill(text);
        assertThat(page.field("Essay").value()).isEqualTo(text);
        page.field("Heard essay").fill("abcdefg ".repeat(4000) + "z");
        assertThat(logOf(page)).containsExactly("a", "z");
    }

    @Case
    void aTextOfManyLinesArrivesWholeWithAnInputEvent() {
        String text = "abcdefg hijklmn\n".repeat(8192) + "The end";
        scene("keys").evaluate("() => { essay.oninput = () => (window.seen = essay.value.length); }");
        page.field("Essay").fill("Old");
        page.field("Essay").fill(text);
        assertThat(page.field("Essay").value()).isEqualTo(text);
        assertThat(page.evaluate("seen")).isEqualTo(text.length());
    }

    @Case
    void aFieldThatUnlocksOnAClickTakesText() {
        scene("locked").field("User name").fill("mina");
        page.field("Nickname").type("Mi");
        assertThat(page.field("User name").value()).isEqualTo("mina");
        assertThat(page.field("Nickname").value()).isEqualTo("Mi");
    }

    @Case
    void aChangeByTheTestsOwnScriptIsNoLoss() {
        scene("own-script").field("Note").fill("Hello");
        page.evaluate("note.value = ''");
        page.button("Send").click();
        assertThat(logOf(page)).containsExactly("Note is required");
    }

    @Case
    void aScriptExcusesOnlyWhatItChanged() {
        needs(Capability.TRUSTED_INPUT);
        scene("own-script").field("Town").fill("Lima");
        page.evaluate("note.value = 'Hello'");
        assertThat(fails(VALUE_REJECTED, browser::conclude)).hasMessageContaining("Town");
    }

    @Case
    void aCheckDoesNotLeaveAFieldWhileThePageHasWorkPending() {
        scene("inline-editor").field("Board name").fill("Roadmap");
        expect(page).toContainText("Name is free");
        page.press("Enter");
        assertThat(logOf(page)).containsExactly("Name is free", "Renamed to Roadmap");
    }

    @Case
    void aButtonsNameDoesNotDecideWhetherTextWasGivenUp() {
        needs(Capability.TRUSTED_INPUT);
        scene("given-up").field("Titel").fill("Tee");
        page.button("Abbrechen").click();
        page.field("Title").fill("Tea");
        page.button("Close the sale").click();
        assertThat(fails(VALUE_REJECTED, browser::conclude)).hasMessageContaining("Title");
    }

    @Case
    void aButtonThatUsesAWipedFieldFailsAlthoughItRemovesIt() {
        needs(Capability.TRUSTED_INPUT);
        scene("given-up").field("Name").fill("Tea");
        assertThat(fails(VALUE_REJECTED, () -> page.button("Save").click())).hasMessageContaining("Name");
        page.field("Topic").fill("Tea");
        assertThat(fails(VALUE_REJECTED, () -> page.button("Send").click())).hasMessageContaining("Topic");
    }

    @Case
    void aButtonThatRemovesAWipedFieldAndAnnouncesSomethingFails() {
        needs(Capability.TRUSTED_INPUT);
        scene("given-up").field("Motto").fill("Tea");
        assertThat(fails(VALUE_REJECTED, () -> page.button("Keep").click())).hasMessageContaining("Motto");
    }

    @Case
    void aButtonCancelsIfItBringsBackTheOldViewOrStandsBesideASubmitButton() {
        needs(Capability.TRUSTED_INPUT);
        scene("given-up").field("Alias").fill("Tea");
        page.button("Zurück").click();
        page.field("Remark").fill("Tea");
        page.button("Annuler").click();
        browser.conclude();
        assertThat(logOf(page)).containsExactly("Nothing changed");
    }

    @Case
    void textThatThePageShowedBeforeIsNoSignThatItTookTheFill() {
        needs(Capability.TRUSTED_INPUT);
        scene("given-up").field("Owner").fill("Grace");
        assertThat(fails(VALUE_REJECTED, browser::conclude)).hasMessageContaining("Owner");
    }

    @Case
    void searchTextThatADropdownDropsFailsUnlessASuggestionIsClicked() {
        needs(Capability.TRUSTED_INPUT);
        scene("dropdown").field("City").fill("Quito");
        fails(VALUE_REJECTED, () -> {
            page.button("Save").click();
            browser.conclude();
        });
        page.field("City").fill("Quito");
        fails(VALUE_REJECTED, () -> {
            page.field("Note").fill("Ring");
            browser.conclude();
        });
        page.field("City").fill("Quito");
        fails(VALUE_REJECTED, () -> {
            page.find("Elsewhere").click();
            browser.conclude();
        });
        page.field("City").fill("Qui");
        page.find("Quito").click();
        browser.conclude();
        assertThat(logOf(page)).containsExactly("Picked Quito");
    }

    @Case
    void aDropdownThatDropsItsTextAtAPressOutsideFailsAndOneThatIsClearedDoesNot() {
        needs(Capability.TRUSTED_INPUT);
        scene("dropdown").field("City").fill("Lim");
        page.find("Clear").click();
        browser.conclude();
        page.field("City").fill("Lim");
        page.find("Billing").click();
        fails(VALUE_REJECTED, browser::conclude);
    }

    @Case
    void aButtonMayTakeTheFreeTextOfADropdownAndEmptyIt() {
        scene("dropdown").field("Tag").fill("red");
        page.button("Add").click();
        page.field("Tag").fill("blue");
        page.button("Add later").click();
        awaitLog(page, "Added blue");
        browser.conclude();
        assertThat(logOf(page)).containsExactly("Added red", "Added blue");
    }

    @Case
    void wordsAfterAnUploadDecideNothing() {
        scene("files").field("Contract").upload(file("contract.txt", "signed"));
        page.button("Save").click();
        awaitLog(page, "Saved: signed");
        page.field("Settings").upload(file("broken.json", "{"));
        expect(page).toContainText("upload rejected");
    }

    @Case
    void aTriedActionLeavesItsEffectToTheChecks() {
        scene("refusing");
        tryTo(() -> {
            page.field("Age").fill("999");
            page.checkbox("Agreed").check();
            page.dropdown("Bulk actions").select("Archive");
            page.field("Picture").upload(file("notes.txt", "Tea"));
            page.find("Card").dragTo(page.region("Deaf"));
        });
        browser.conclude();
        assertThat(logOf(page))
                .containsSubsequence("Too old", "Read the terms first", "3 messages archived", "No picture: notes.txt");
        fails(VALUE_REJECTED, () -> page.field("Age").fill("999"));
    }

    @Case
    void aTriedFillIsNotWatchedAndExcusesNoOther() {
        needs(Capability.TRUSTED_INPUT);
        scene("replaced");
        tryTo(() -> page.field("State").fill("California"));
        page.button("Ship").click();
        assertThat(logOf(page)).containsExactly("Shipping to CA");
        page.field("Street").fill("12 High Street");
        fails(VALUE_REJECTED, () -> tryTo(() -> page.field("State").fill("Ohio")));
    }

    @Case
    void aTriedActionStillNeedsItsTargetWithinItsTimeout() {
        scene("refusing");
        within(
                BRIEFLY,
                () -> tryTo(() -> {
                    fails(DISABLED, () -> page.field("Off").fill("x"));
                    assertThat(fails(NOT_FOUND, () -> page.field("Height").fill("2"))
                                    .problem()
                                    .get(Problem.WAITED))
                            .contains(BRIEFLY);
                }));
    }

    @Case
    void theBrowsersValidationMessageIsSeenWhileItShows() {
        needs(Capability.TRUSTED_INPUT);
        scene("validation").field("Boat").fill("puffin");
        expect(page).not().toContainText(messageOf("boat"));
        page.field("Boat").fill("Puffin");
        page.button("Enter the race").click();
        String message = messageOf("sign");
        expect(page).toContainText(message);
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage).not().toContainText(message));
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toContainText("Entered")))
                .hasMessageContaining("The browser refused the form: \"Call sign: " + message);
        page.button("Send").click();
        expect(page).not().toContainText(message);
    }

    private String messageOf(String id) {
        return String.valueOf(page.evaluate(id + ".validationMessage"));
    }
}

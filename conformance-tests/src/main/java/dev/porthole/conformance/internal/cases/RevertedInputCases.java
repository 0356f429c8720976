package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.NO_EFFECT;
import static dev.porthole.ErrorCode.UPLOAD_REJECTED;
import static dev.porthole.ErrorCode.VALUE_REJECTED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Capability;
import java.time.Duration;

/** Pages that take an entry and undo it: when the field is left, long after, or by emptying a file input. */
final class RevertedInputCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/reverted-input.html?" + name);
    }

    /** Has the page make a change of its own at this point of the test. A hover, unlike a click, ends no watch. */
    private void pageDoes(String change) {
        page.find(change).hover();
    }

    private Page briefly() {
        return page.withTimeout(Duration.ofSeconds(1));
    }

    @Case
    void textThatIsCutWhenItsFieldIsLeftIsNotSent() {
        needs(Capability.TRUSTED_INPUT);
        scene("left").field("Code").fill("ABCDEF");
        assertThat(fails(VALUE_REJECTED, () -> page.button("Send").click())).hasMessageContainingAll("Code", "\"ABC\"");
        page.field("Code").fill("UVWXYZ");
        assertThat(fails(VALUE_REJECTED, () -> page.press("Enter"))).hasMessageContaining("\"UVW\"");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void textThatIsRevertedWhenItsFieldIsLeftFailsTheNextStep() {
        needs(Capability.TRUSTED_INPUT);
        scene("left").field("Town").fill("Lima");
        assertThat(fails(VALUE_REJECTED, () -> page.field("Note").fill("Ring"))).hasMessageContaining("Town");
        assertThat(page.field("Note").value()).isEmpty();
        page.field("Street").fill("Elm Road");
        assertThat(fails(VALUE_REJECTED, () -> page.field("Note").fill("Ring"))).hasMessageContaining("Street");
        page.field("Town").fill("Lima");
        page.press("Tab");
        assertThat(fails(VALUE_REJECTED, () -> expect(page).toContainText("Send")))
                .hasMessageContaining("Quito");
    }

    @Case
    void theEndOfATestLeavesTheField() {
        needs(Capability.TRUSTED_INPUT);
        scene("left").field("Town").fill("Lima");
        expect(page.field("Town")).toHaveValue("Lima");
        assertThat(fails(VALUE_REJECTED, browser::conclude)).hasMessageContaining("Town");
    }

    @Case
    void aFieldInAFrameIsLeftBeforeAClickOutsideIt() {
        needs(Capability.TRUSTED_INPUT);
        scene("framed").field("Number").fill("41111111");
        assertThat(fails(VALUE_REJECTED, () -> page.button("Pay").click())).hasMessageContaining("Number");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void whatAPageMayDoWithAnEntryIsNoLoss() {
        needs(Capability.TRUSTED_INPUT);
        scene("fair").field("Day").fill("3/4/2031");
        page.field("Tags").fill("red");
        page.field("Search").fill("Par");
        page.find("Paris").click();
        page.field("Guests").fill("99");
        page.press("Tab");
        expect(page.field("Guests")).toHaveValue("10");
        page.field("Note").fill("Ring");
        page.button("Wipe").click();
        page.field("Note").fill("Knock");
        page.radio("Small").check();
        page.radio("Large").check();
        page.checkbox("No note").check();
        page.field("Search").fill("Par");
        browser.conclude();
        expect(page.field("Search")).toBeFocused();
        assertThat(logOf(page)).containsExactly("Paris");
    }

    @Case
    void leavingALaterFieldMayChangeAnEarlierOne() {
        needs(Capability.TRUSTED_INPUT);
        scene("linked").field("Town").fill("York");
        page.field("Country").fill("Peru");
        page.field("Note").fill("Ring");
        page.button("Save").click();
        page.field("Town").fill("York");
        page.field("Postcode").fill("LS1");
        page.field("Note").fill("Knock");
        page.evaluate("awaitLookUp()");
        pageDoes("Show the town");
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("saved", "saved");
    }

    @Case
    void textThatIsRewrittenConcealedOrGivenUpIsNoLoss() {
        needs(Capability.TRUSTED_INPUT);
        scene("tidy").field("Phone").fill("07700900123");
        page.field("Card").fill("4242424242421881");
        page.button("Pay").click();
        page.field("Title").fill("Tea");
        page.button("Cancel").click();
        assertThat(logOf(page)).containsExactly("paid", "cancelled");
    }

    @Case
    void whatThePageHasSentOrMovedOnFromIsNoLoss() {
        scene("tidy").field("Code").fill("123456");
        pageDoes("Try the code");
        page.field("Message").fill("Hello");
        pageDoes("Send the message");
        page.radio("Yes").check();
        pageDoes("Ask the next question");
        page.field("Draft").fill("Dear");
        pageDoes("Move on");
        page.field("Photo").upload(file("photo.txt", "Tea"));
        browser.conclude();
        assertThat(logOf(page)).containsExactly("sent");
    }

    @Case
    void aCheckThatWaitsLeavesTheFieldAndTheNextKeyReturnsToIt() {
        needs(Capability.TRUSTED_INPUT);
        scene("on-change").field("Name").fill("Ada");
        expect(page).toContainText("Hello Ada");
        page.press("Escape");
        assertThat(logOf(page)).containsExactly("Hello Ada", "escaped");
    }

    @Case
    void whatIsResetLongAfterItsStepFailsTheNext() {
        scene("late").checkbox("Alerts").check();
        pageDoes("First answer");
        assertThat(fails(NO_EFFECT, () -> page.button("Save").click())).hasMessageContaining("Alerts");
        page.dropdown("Size").select("Large");
        pageDoes("Second answer");
        assertThat(fails(NO_EFFECT, () -> page.checkbox("Alerts").check())).hasMessageContainingAll("Size", "Small");
        page.field("Nickname").fill("Ada");
        pageDoes("Third answer");
        assertThat(fails(VALUE_REJECTED, () -> expect(page).toContainText("Save")))
                .hasMessageContaining("Nickname");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void theEndOfATestWaitsForThePagesAnswer() {
        scene("late");
        fails(VALUE_REJECTED, () -> {
            page.field("Slow").fill("Ada");
            browser.conclude();
        });
    }

    @Case
    void anInputThatIsEmptiedHasRefusedItsFileIfThePageIgnoresItOrMarksItInvalid() {
        scene("files").field("Reading").upload(file("read.txt", "Tea"));
        page.field("Listing").upload(file("listed.txt", "Tea"));
        fails(UPLOAD_REJECTED, () -> briefly().field("Silent").upload(file("lost.txt", "Tea")));
        fails(UPLOAD_REJECTED, () -> briefly().field("Marking").upload(file("odd.txt", "Tea")));
        page.field("Strict").upload(file("big.txt", "Tea"));
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toHaveCookie("saved")))
                .hasMessageContaining("After the upload, the page said: \"big.txt is too large\"");
    }

    @Case
    void textThatATextAreaAFullFieldOrAnEditorRefusesFails() {
        scene("typed");
        fails(VALUE_REJECTED, () -> briefly().field("Bio").type("Hello"));
        fails(VALUE_REJECTED, () -> briefly().field("Full").type("ab"));
        fails(VALUE_REJECTED, () -> briefly().field("Story").type("more"));
        fails(VALUE_REJECTED, () -> page.field("Email").fill("ada@example.com"));
    }

    @Case
    void aDropThatThePageIgnoresFailsAndOneThatItRefusesInWordsIsQuotedLater() {
        scene("drops");
        fails(NO_EFFECT, () -> briefly().find("Card").dragTo(page.region("Deaf")));
        fails(NO_EFFECT, () -> briefly().find("Ticket").dragTo(page.region("Deaf")));
        page.find("Ticket").dragTo(page.region("Strict"));
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toHaveTitle("Moved")))
                .hasMessageContaining("After the drop, the page said: \"Tickets are not allowed here\"");
    }

    @Case
    void aDropZoneMayAppearOnlyDuringTheDrag() {
        scene("bin").find("Ticket").dragTo(page.region("Bin"));
        assertThat(logOf(page)).containsExactly("binned");
    }
}

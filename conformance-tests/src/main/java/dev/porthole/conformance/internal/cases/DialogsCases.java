package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.DIALOG_OPEN;
import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static dev.porthole.ErrorCode.NO_DIALOG;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Capability;
import dev.porthole.port.Event;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.dialog.Dialog;
import java.util.List;

final class DialogsCases extends Cases {
    private void raise(String button) {
        needs(Capability.of(AnswerDialog.class));
        page.open("/dialogs.html");
        page.button(button).click();
    }

    @Case
    void anAlertEndsTheClickAndStaysOpen() {
        raise("Alert");
        Dialog alert = new Dialog(Dialog.Type.ALERT, "Saved", "");
        assertThat(page.awaitDialog()).isEqualTo(alert);
        awaitEvent(Event.DialogOpened.class, opened -> opened.dialog().equals(alert));
        expect(page).toHaveDialog("Saved");
        assertThat(page.acceptDialog()).isEqualTo(alert);
        awaitLog(page, "alert closed");
    }

    @Case
    void aConfirmationCanBeAccepted() {
        raise("Confirm");
        page.acceptDialog();
        awaitLog(page, "confirm true");
    }

    @Case
    void aConfirmationCanBeDismissed() {
        raise("Confirm");
        page.dismissDialog();
        awaitLog(page, "confirm false");
    }

    @Case
    void aPromptTakesText() {
        raise("Prompt");
        assertThat(page.answerDialog("Ada \"L\"")).isEqualTo(new Dialog(Dialog.Type.PROMPT, "Name?", "Nobody"));
        awaitLog(page, "prompt Ada \"L\"");
    }

    @Case
    void anAcceptedPromptKeepsItsDefault() {
        raise("Prompt");
        page.acceptDialog();
        awaitLog(page, "prompt Nobody");
    }

    @Case
    void onlyAPromptTakesText() {
        raise("Confirm");
        fails(INVALID_ARGUMENT, () -> page.answerDialog("yes"));
        assertThat(page.awaitDialog().type()).isEqualTo(Dialog.Type.CONFIRM);
    }

    @Case
    void otherCommandsFailAtOnceAndQuoteTheDialog() {
        raise("Confirm");
        List<Runnable> calls = List.of(
                page::text,
                page::screenshot,
                page::reload,
                () -> page.evaluate("1"),
                () -> page.button("Alert").click(),
                () -> page.open("/first.html"));
        calls.forEach(call -> assertThat(fails(DIALOG_OPEN, call)).hasMessageContaining("Sure?"));
        assertThat(page.url()).endsWith("/dialogs.html");
    }

    @Case
    void anotherTabWorksMeanwhile() {
        raise("Alert");
        Page other = browser.newPage();
        other.open(site.otherUrl("/second.html"));
        expect(other.heading("Second")).toBeVisible();
    }

    @Case
    void aLateDialogIsWaitedFor() {
        raise("Later");
        assertThat(page.acceptDialog().message()).isEqualTo("Late");
    }

    @Case
    void oneDialogCanFollowAnother() {
        raise("Twice");
        assertThat(page.acceptDialog().message()).isEqualTo("One");
        assertThat(page.acceptDialog().message()).isEqualTo("Two");
        awaitLog(page, "both closed");
    }

    @Case
    void aDialogDuringLoadingEndsTheWait() {
        needs(Capability.of(AnswerDialog.class));
        page.open("/dialogs.html?greet");
        assertThat(page.acceptDialog().message()).isEqualTo("Hello");
        expect(page.button("Alert")).toBeVisible();
    }

    @Case
    void withNoDialogThereIsNothingToReadOrAnswer() {
        page.open("/dialogs.html");
        fails(NO_DIALOG, shortTimeoutPage::awaitDialog);
        fails(NO_DIALOG, shortTimeoutPage::acceptDialog);
    }

    @Case
    void acceptingToLeaveWaitsForTheNextPage() {
        raise("Guard");
        page.link("Leave").click();
        assertThat(page.acceptDialog()).isEqualTo(new Dialog(Dialog.Type.LEAVE_PAGE, "", ""));
        assertThat(page.title()).isEqualTo("Second");
    }

    @Case
    void refusingToLeaveKeepsThePage() {
        raise("Guard");
        page.open("/second.html");
        page.dismissDialog();
        expect(page.button("Guard")).toBeVisible();
    }
}

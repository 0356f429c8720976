package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.AMBIGUOUS;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.Porthole.expect;
import static dev.porthole.conformance.internal.cases.TargetNamesCases.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** Targets that pick the match nearest to a text. */
final class NextToCases extends Cases {
    private Page people() {
        return visit("/targets/next-to.html");
    }

    @Case
    void theMatchInTheRowOrCardOfTheTextWins() {
        people().find("Edit").nextTo("Ada").click();

        assertThat(page.title()).isEqualTo("edit-ada");
        assertThat(idOf(page.button("Edit").nextTo("Grace"))).isEqualTo("edit-grace");
        assertThat(idOf(page.button("Buy").nextTo("Teapot"))).isEqualTo("buy-teapot");
        assertThat(idOf(page.css("button").nextTo("Cosy"))).isEqualTo("buy-cosy");
    }

    @Case
    void inRunningTextTheNearestOnItsLineWins() {
        assertThat(idOf(people().button("Light").nextTo("Port"))).isEqualTo("light-port");
        assertThat(idOf(page.button("Light").nextTo("Starboard"))).isEqualTo("light-starboard");
        assertThat(idOf(page.button("Light").nextTo("Stern"))).isEqualTo("light-stern");
    }

    @Case
    void aMatchInAnotherRowOrCardIsNotNextToIt() {
        people();

        assertThat(fails(
                        NOT_FOUND,
                        () -> shortTimeoutPage.button("Edit").nextTo("Linus").click()))
                .hasMessageContaining("No button \"Edit\" appeared next to \"Linus\"");
        expect(page.button("Edit").nextTo("Sign out")).toBeHidden();
        expect(page.button("Buy").nextTo("Kettle")).toBeHidden();
    }

    @Case
    void aTextInTwoRowsIsAmbiguous() {
        people();

        fails(AMBIGUOUS, () -> shortTimeoutPage.button("Edit").nextTo("Admin").click());
    }

    @Case
    void anAbsenceNextToAMissingTextIsNoPass() {
        people();

        assertThat(fails(
                        NOT_FOUND,
                        () -> expect(shortTimeoutPage.button("Edit").nextTo("Nobody"))
                                .toBeHidden()))
                .hasMessageContaining("No text \"Nobody\"");
    }

    @Case
    void aButtonThatShowsTheTextGivesWayToOneBesideIt() {
        assertThat(idOf(people().find(Kind.BUTTON).nextTo("About"))).isEqualTo("settings");
        assertThat(idOf(page.find(Kind.BUTTON).nextTo("More choices"))).isEqualTo("more");
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.AMBIGUOUS;
import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.INERT;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.Porthole.expect;
import static dev.porthole.conformance.internal.cases.TargetNamesCases.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Problem;
import java.util.List;

/** A failure reads the same on every backend, so these compare whole messages. */
final class ErrorMessageCases extends Cases {
    private List<String> explanation(String file, ErrorCode code, Runnable call) {
        page.open("/targets/" + file);
        String message = String.valueOf(fails(code, call).getMessage());
        return message.replace(site.url("/targets/"), "").lines().toList();
    }

    private List<String> explanationOfClick(String file, ErrorCode code, Locator target) {
        return explanation(file, code, target::click);
    }

    @Case
    void aTypoGetsTheNameThatWasMeant() {
        assertThat(explanationOfClick("names.html", NOT_FOUND, shortTimeoutPage.button("Place ordr")))
                .containsExactly(
                        "No button \"Place ordr\" appeared within 400 ms on names.html",
                        "Did you mean the \"Place order\" button?");
    }

    @Case
    void theNameOnAnotherKindIsSuggested() {
        assertThat(explanationOfClick("names.html", NOT_FOUND, shortTimeoutPage.button("Home page")))
                .contains("Did you mean the \"Home page\" link?");
        assertThat(explanation(
                        "names.html",
                        NOT_FOUND,
                        () -> shortTimeoutPage.find("Publish").fill("x")))
                .startsWith("No field \"Publish\" appeared within 400 ms on names.html")
                .doesNotContain("Did you mean the \"Publish\" button?");
    }

    @Case
    void aHiddenOrDisabledNearMissSaysSo() {
        assertThat(explanationOfClick("reach.html", NOT_FOUND, shortTimeoutPage.button("Export")))
                .contains("The \"Export\" button is there, but hidden.");
        assertThat(explanationOfClick("names.html", NOT_FOUND, shortTimeoutPage.button("Refnud")))
                .contains("Did you mean the \"Refund\" button? It is disabled.");
    }

    @Case
    void aMatchBehindAModalWithAFrameNamesTheDialog() {
        page.open("/targets/modals.html");
        page.button("Open framed").click();

        assertThat(fails(INERT, () -> shortTimeoutPage.button("Export").click()))
                .hasMessageContaining("behind the dialog <dialog#framed>");
    }

    @Case
    void aMissingScopeIsWhatTheMessageIsAbout() {
        assertThat(explanationOfClick(
                        "scopes.html",
                        NOT_FOUND,
                        shortTimeoutPage.row("Grace Hoper").button("Edit")))
                .containsExactly(
                        "No row \"Grace Hoper\" appeared within 400 ms on scopes.html",
                        "Did you mean the \"Grace Hopper\" row?");
    }

    @Case
    void aMatchOutsideTheScopeIsPointedOut() {
        assertThat(explanationOfClick(
                        "scopes.html", NOT_FOUND, shortTimeoutPage.row("Grace").button("Flip")))
                .containsExactly(
                        "No button \"Flip\" appeared in the \"Grace\" row within 400 ms on scopes.html",
                        "Did you mean the \"Flip\" button? It is elsewhere on the page.");
    }

    @Case
    void withNothingAlikeItListsWhatIsThere() {
        assertThat(explanationOfClick("outline.html", NOT_FOUND, shortTimeoutPage.link("Imprint")))
                .contains("On offer: \"Cart\"");
    }

    @Case
    void rivalsAreListedByTheirRows() {
        assertThat(explanationOfClick("scopes.html", AMBIGUOUS, shortTimeoutPage.button("Edit")))
                .containsExactly(
                        "The \"Edit\" button matches 4 elements equally well on scopes.html",
                        "Say which one:",
                        "  the \"Edit\" button in the \"Ada Lovelace\" row in the \"Users\" table",
                        "  the \"Edit\" button in the \"Grace Hopper\" row",
                        "  the \"Edit\" button in the \"Adam Smith\" row",
                        "  the \"Edit\" button in the \"Row 12\" row");
    }

    @Case
    void eachRivalsTargetPicksThatRival() {
        page.open("/targets/scopes.html");

        var rivals = fails(AMBIGUOUS, () -> shortTimeoutPage.find("Edit").click())
                .problem()
                .get(Problem.CANDIDATES);

        assertThat(rivals.orElseThrow().stream().map(rival -> idOf(page.find(rival.query()))))
                .containsExactly("edit-ada", "edit-grace", "edit-adam", "edit-order");
    }

    @Case
    void aHundredRivalsStillFitOnAScreen() {
        assertThat(explanationOfClick("large.html?rows=100", AMBIGUOUS, shortTimeoutPage.button("Edit")))
                .hasSize(11)
                .endsWith("  and 92 more");
    }

    @Case
    void missingTextShowsTheClosestOrThatItIsHidden() {
        assertThat(explanation(
                        "todo.html",
                        CHECK_FAILED,
                        () -> expect(shortTimeoutPage).toContainText("2 items left")))
                .containsExactly(
                        "Expected to see \"2 items left\" within 400 ms on todo.html",
                        "The closest text is \"12 items left\".");
        assertThat(explanation(
                        "reach.html",
                        CHECK_FAILED,
                        () -> expect(shortTimeoutPage).toContainText("Folded words")))
                .contains("That text is in the page, but hidden.");
    }

    @Case
    void aMissingRowShowsTheClosestRows() {
        List<List<String>> wanted = List.of(List.of("Name", "Role"), List.of("Adam Smith", "Owner"));

        assertThat(explanation(
                        "scopes.html",
                        CHECK_FAILED,
                        () -> expect(shortTimeoutPage.table("Users")).toContainRows(wanted)))
                .startsWith(
                        "Expected the \"Users\" table to have the row | Adam Smith | Owner | within 400 ms on scopes.html",
                        "The closest that it has:",
                        "  | Adam Smith | Guest |");
    }

    @Case
    void aFailedCheckOnAPasswordShowsNeitherValue() {
        assertThat(explanation(
                        "outline.html",
                        CHECK_FAILED,
                        () -> expect(shortTimeoutPage.field("Password")).toHaveValue("guess-again")))
                .noneMatch(line -> line.contains("harbour-lights") || line.contains("guess-again"));
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.OPTION_NOT_FOUND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Locator;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Problem;
import java.util.List;

/** What a failure offers in place of its target is what the author may have meant, and works. */
final class SuggestionCases extends Cases {
    private static List<String> suggestionsFor(Locator target) {
        return fails(NOT_FOUND, target::click).problem().get(Problem.CANDIDATES).orElse(List.of()).stream()
                .map(candidate -> candidate.query().toString())
                .toList();
    }

    @Case
    void anotherNumberIsNoSlipOfTheKeys() {
        visit("/targets/suggestions.html");

        assertThat(suggestionsFor(shortTimeoutPage.row("Row 400").button("Edit")))
                .isEmpty();
        assertThat(suggestionsFor(shortTimeoutPage.row("Rwo 4").button("Edit"))).containsExactly("the \"Row 4\" row");
        assertThat(fails(
                        OPTION_NOT_FOUND,
                        () -> shortTimeoutPage.dropdown("Size").select("Size 40")))
                .hasMessageNotContaining("Did you mean");
    }

    @Case
    void aScopeIsOfferedOnlyIfTheTargetIsInIt() {
        visit("/targets/suggestions.html");
        assertThat(suggestionsFor(shortTimeoutPage.row("Marte").button("Archive")))
                .containsExactly("the \"Marty\" row");
    }

    @Case
    void anotherKindIsOfferedOnlyIfTheActionWorksOnIt() {
        visit("/targets/suggestions.html");
        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.find("Marta").fill("x")))
                .hasMessageNotContaining("Did you mean");
        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.find("Archive").fill("x")))
                .hasMessageNotContaining("Did you mean");
        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.button("Size").select("Size 5")))
                .hasMessageContaining("Did you mean the \"Size\" dropdown?");
    }
}

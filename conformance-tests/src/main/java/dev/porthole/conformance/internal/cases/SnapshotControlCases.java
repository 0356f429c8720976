package dev.porthole.conformance.internal.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.util.List;
import java.util.regex.Pattern;

/** A snapshot shows all that a person can operate, whether or not it has a role. */
final class SnapshotControlCases extends Cases {
    private static final Pattern CLICKABLE = Pattern.compile("\\[cursor=pointer] \\[ref=(\\w+)]");

    @Case
    void whatOnlyListensForAClickHasARefAndItsContainerHasNone() {
        List<String> refs = CLICKABLE
                .matcher(visit("/targets/clickable.html").snapshot())
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(refs)
                .map(ref ->
                        page.ref(ref).evaluate("element => element.id || element.title || element.innerText.trim()"))
                .containsExactly("more", "Handle", "previous", "close", "Mail", "star");
        page.ref(refs.get(3)).click();
        assertThat(logOf(page)).containsExactly("close");
    }

    @Case
    void theBrowsersValidationMessageStandsUnderItsField() {
        visit("/targets/clickable.html").button("Send").click();
        assertThat(page.snapshot()).containsPattern("textbox \"Name\".*\n +- /validation: Who are you\\?");
    }

    @Case
    void aFieldShowsItsTypeAndThatItIsReadOnly() {
        assertThat(visit("/targets/clickable.html").snapshot())
                .contains("textbox \"Due\" [type=date]", "textbox \"Code\" [readonly]");
    }
}

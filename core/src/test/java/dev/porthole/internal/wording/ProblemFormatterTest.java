package dev.porthole.internal.wording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.port.Box;
import dev.porthole.port.Candidate;
import dev.porthole.port.Element;
import dev.porthole.port.Event;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.Secrets;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.shared.SuggestionFormatter;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProblemFormatterTest {
    private static final TabId TAB = new TabId(new SessionId("1"), "1");
    private static final Box BOX = new Box(0, 0, 10, 10);

    private static Query named(Kind kind, String name) {
        return Query.of(new Query.Step(kind, Query.By.NAME, name));
    }

    private static Problem about(ErrorCode code, Kind kind, String name) {
        return Problem.of(code).with(Problem.SOUGHT, named(kind, name));
    }

    private static Problem rejected(String expected, String actual) {
        return about(ErrorCode.VALUE_REJECTED, Kind.FIELD, "Code")
                .with(Problem.EXPECTED, expected)
                .with(Problem.ACTUAL, actual);
    }

    @Test
    void aMissHasWhatWasSoughtWhatWasMeantAndWhatHappenedMeanwhile() {
        var meant = new Candidate(
                new Element("button", "Place order", "button", BOX),
                named(Kind.BUTTON, "Place order"),
                Candidate.Why.SIMILAR_NAME);
        Problem problem = about(ErrorCode.NOT_FOUND, Kind.BUTTON, "Place ordr")
                .with(Problem.WAITED, Duration.ofSeconds(5))
                .with(Problem.URL, "http://127.0.0.1:4100/cart")
                .with(Problem.CANDIDATES, List.of(meant))
                .with(SuggestionFormatter.DETAIL, query -> "When I click " + query)
                .with(
                        Problem.MEANWHILE,
                        List.of(
                                new Event.Request(
                                        TAB,
                                        "POST",
                                        "http://127.0.0.1:4100/api/price",
                                        "fetch",
                                        "",
                                        500,
                                        "",
                                        Duration.ZERO),
                                new Event.PageError(
                                        TAB,
                                        "TypeError: total is undefined",
                                        "http://127.0.0.1:4100/js/cart.js?v=2:41")));

        assertThat(ProblemFormatter.of(problem)).isEqualTo("""
                No button "Place ordr" appeared within 5 s on http://127.0.0.1:4100/cart
                Did you mean the "Place order" button?
                  When I click the "Place order" button
                Meanwhile: POST /api/price answered 500; TypeError: total is undefined (cart.js:41)""");
    }

    @Test
    void anObstacleWithNoRoleGoesByItsTextAndTag() {
        Problem problem = about(ErrorCode.COVERED, Kind.BUTTON, "Save")
                .with(Problem.OBSTACLE, new Element("", "Cookie notice", "div#banner", BOX));

        assertThat(ProblemFormatter.of(problem))
                .isEqualTo("The \"Save\" button is covered by \"Cookie notice\" <div#banner>");
    }

    @Test
    void aMissingOptionListsTheOptionsAndSuggestsOnlyALikeOne() {
        Problem problem = about(ErrorCode.OPTION_NOT_FOUND, Kind.DROPDOWN, "Town")
                .with(Problem.CHOICES, List.of("Quito", "Lima"));

        assertThat(ProblemFormatter.of(problem.with(Problem.EXPECTED, "Quitto")))
                .endsWith("Its options: \"Quito\", \"Lima\"\nDid you mean \"Quito\"?");
        assertThat(ProblemFormatter.of(problem.with(Problem.EXPECTED, "Bergen")))
                .doesNotContain("Did you mean");
    }

    @Test
    void pageTextCannotStartALineOrSteerTheTerminal() {
        assertThat(ProblemFormatter.of(rejected("a", "b\nMeanwhile: \u001b[31m")))
                .endsWith("It holds \"b\\nMeanwhile: \\u001b[31m\".");
    }

    @Test
    void aLongValueIsShownFromWhereItDiffers() {
        String start = "🙂".repeat(500);

        assertThat(ProblemFormatter.of(rejected(start + "abc", start + "ab")))
                .endsWith("🙂ab\".")
                .hasSizeLessThan(500);
    }

    @Test
    void aSecretIsMaskedBeforeItIsCut() {
        var secrets = new Secrets();
        String secret = "hunter2-".repeat(40);
        secrets.add(secret);

        assertThat(ProblemFormatter.of(rejected(secret, "x").with(Problem.SECRETS, secrets)))
                .doesNotContain("hunter2");
    }

    @Test
    void aFloodOfErrorsStaysOneShortLine() {
        List<Event> flood = IntStream.range(0, 300)
                .<Event>mapToObj(n -> new Event.PageError(TAB, "Error " + n, ""))
                .toList();

        assertThat(ProblemFormatter.of(Problem.of(ErrorCode.TIMEOUT).with(Problem.MEANWHILE, flood)))
                .endsWith("\nMeanwhile: Error 0; Error 1; Error 2; Error 3; and 296 more");
    }

    @ParameterizedTest
    @EnumSource
    void everyCodeHasWordsAndKeepsItsReason(ErrorCode code) {
        assertThat(ProblemFormatter.of(Problem.of(code))).isNotBlank().doesNotContain("_");
        assertThat(ProblemFormatter.of(about(code, Kind.ANY, "x").with(Problem.REASON, "A reason.")))
                .contains("A reason.");
    }
}

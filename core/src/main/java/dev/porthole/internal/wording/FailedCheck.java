package dev.porthole.internal.wording;

import dev.porthole.Kind;
import dev.porthole.internal.QueryFormatter;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.TextMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says what a check expected, and what it saw. */
final class FailedCheck {
    private static final int MOST_ROWS = 3;

    private final Problem problem;
    private final MessageParts parts;
    private final Expect check;
    private final String to;
    private final List<String> choices;

    FailedCheck(Problem problem, MessageParts parts, Expect check) {
        this.problem = problem;
        this.parts = parts;
        this.check = check;
        this.to = check.negated() ? "not to " : "to ";
        this.choices = problem.get(Problem.CHOICES).orElse(List.of());
    }

    List<String> lines() {
        Condition condition = check.condition();
        String subject = parts.subject();
        if (check.options().isOn(Expect.SINCE_LAST_ACTION)) {
            return never(subject);
        }
        if (condition instanceof Condition.State state) {
            return state(subject, state);
        }
        if (condition instanceof Condition.Count count) {
            return List.of(
                    expected(to + "see " + counted(count.count())),
                    "Saw " + problem.get(Problem.ACTUAL).orElse("another number") + ".");
        }
        if (condition instanceof Condition.HasText text) {
            return text(subject, text.match());
        }
        if (condition instanceof Condition.HasValue value) {
            return compared(subject, value.match(), "hold", "It holds ");
        }
        if (condition instanceof Condition.HasHtml html) {
            return compared("the HTML of " + subject, html.match(), "be", "It is ");
        }
        if (condition instanceof Condition.HasAttribute attribute) {
            String what = "the attribute " + parts.quoted(attribute.name()) + " of " + subject;
            List<String> lines = new ArrayList<>(compared(what, attribute.match(), "be", "It is "));
            if (problem.get(Problem.ACTUAL).isEmpty()) {
                lines.add("It has no such attribute.");
            }
            return lines;
        }
        if (condition instanceof Condition.HasTitle title) {
            return compared("the title", title.match(), "be", "It is ");
        }
        if (condition instanceof Condition.HasUrl url) {
            return address("the address " + to + predicate(url.match(), "be"));
        }
        if (condition instanceof Condition.IsAt at) {
            return address(to + "be on " + parts.line(at.url(), MessageParts.LONGEST_VALUE));
        }
        return condition instanceof Condition.HasRows ? rows(subject) : List.of(expected(to + "meet " + condition));
    }

    private List<String> never(String subject) {
        if (!(check.condition() instanceof Condition.HasText text)) {
            return List.of(expected("never to see " + subject), "It has been shown since the last action began.");
        }
        String part = text.match().text();
        return List.of(
                expected("never to see " + parts.quoted(part) + (check.target().isPage() ? "" : " in " + subject)),
                "Since the last action began, the page has shown "
                        + parts.quotedAround(problem.get(Problem.ACTUAL).orElse(part), part) + ".");
    }

    private List<String> state(String subject, Condition.State state) {
        String word = state.name().toLowerCase(Locale.ROOT);
        String opposite = switch (state) {
            case VISIBLE -> "hidden";
            case ENABLED -> "disabled";
            case CHECKED -> "unchecked";
            default -> "not " + word;
        };
        String wanted = check.negated() ? opposite : word;
        String headline = expected(subject + (wanted.startsWith("not ") ? " not to be " + word : " to be " + wanted));
        String actual = problem.get(Problem.ACTUAL).orElse("");
        if (state == Condition.State.EMPTY && !check.negated()) {
            return List.of(headline, "It holds " + parts.quoted(actual) + ".");
        }
        return List.of(
                headline, "It is " + (actual.equals("mixed") ? actual : check.negated() ? word : opposite) + ".");
    }

    private List<String> text(String subject, TextMatch match) {
        if (match.mode() == TextMatch.Mode.EXACT || match.mode() == TextMatch.Mode.WHOLE) {
            return compared(subject, match, "read", "It reads ");
        }
        String what =
                match.mode() == TextMatch.Mode.PART ? parts.quoted(match.text()) : "text matching " + pattern(match);
        String headline = expected(to + "see " + what + (check.target().isPage() ? "" : " in " + subject));
        if (!choices.isEmpty()) {
            return List.of(headline, "The closest text is " + parts.quoted(choices.get(0)) + ".");
        }
        String actual = problem.get(Problem.ACTUAL).orElse(null);
        if (actual == null) {
            return List.of(headline);
        }
        String lead = check.target().isPage() ? "The page shows " : "It shows ";
        return List.of(
                headline, lead + (actual.isEmpty() ? "no text" : parts.quotedAround(actual, match.text())) + ".");
    }

    private List<String> compared(String what, TextMatch match, String verb, String lead) {
        String headline = expected(what + " " + to + predicate(match, verb));
        return problem.get(Problem.ACTUAL)
                .map(actual -> List.of(headline, lead + parts.quotedAgainst(actual, match.text()) + "."))
                .orElse(List.of(headline));
    }

    private List<String> address(String wanted) {
        String actual = problem.get(Problem.ACTUAL).orElseGet(parts::pageUrl);
        return List.of(
                "Expected " + wanted + parts.waited("within"),
                "The page is on " + parts.line(actual, MessageParts.LONGEST_VALUE));
    }

    private List<String> rows(String subject) {
        String missing = problem.get(Problem.EXPECTED)
                .map(part -> "the " + parts.line(part, MessageParts.LONGEST_VALUE))
                .orElse("those rows");
        List<String> lines = new ArrayList<>(List.of(expected(subject + " " + to + "have " + missing)));
        if (check.negated()) {
            lines.add("It has them all.");
        } else {
            lines.add(choices.isEmpty() ? "It has none." : "The closest that it has:");
            choices.stream()
                    .limit(MOST_ROWS)
                    .forEach(row -> lines.add("  " + parts.line(row, MessageParts.LONGEST_VALUE)));
        }
        return lines;
    }

    private String counted(int count) {
        Query target = check.target();
        if (target.isPage()) {
            return count + " pages";
        }
        Query.Step step = target.last();
        Kind kind = step.kind();
        String noun = count == 1 ? kind.noun() : kind.plural();
        String things = switch (step.by()) {
            case NONE -> noun;
            case CONTAINING -> noun + " containing " + parts.quoted(step.text());
            default -> parts.quoted(step.text()) + " " + noun;
        };
        return count + " " + things
                + (target.scope().isPage() ? "" : QueryFormatter.joiner(target) + parts.target(target.scope()));
    }

    /** A backend gives the expected text anew where the check's own must not show, as for a password. */
    private String predicate(TextMatch match, String verb) {
        String text = problem.get(Problem.EXPECTED).orElse(match.text());
        return switch (match.mode()) {
            case EXACT, WHOLE ->
                verb + " "
                        + parts.quotedAgainst(text, problem.get(Problem.ACTUAL).orElse(""));
            case PART -> "contain " + parts.quoted(text);
            case PATTERN -> "match " + pattern(match);
        };
    }

    private String pattern(TextMatch match) {
        return parts.line(match.toString(), MessageParts.LONGEST_VALUE);
    }

    private String expected(String what) {
        return "Expected " + what + parts.waited("within") + parts.onPage();
    }
}

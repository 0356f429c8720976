package dev.porthole.internal.wording;

import static dev.porthole.internal.wording.MessageParts.capitalized;

import dev.porthole.ErrorCode;
import dev.porthole.port.Candidate;
import dev.porthole.port.Problem;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.interaction.Click;
import dev.porthole.shared.ClosestWord;
import dev.porthole.shared.SuggestionFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what the author may have meant, in words to paste. */
record Suggestions(Problem problem, MessageParts parts) {
    private static final int MOST_RIVALS = 8;
    private static final int MOST_NEAR_MISSES = 3;
    private static final int LONGEST_STEP = 400;
    private static final int TELLING_LETTERS = 3;

    List<String> lines() {
        List<Candidate> candidates = problem.get(Problem.CANDIDATES).orElse(List.of());
        if (candidates.isEmpty()) {
            return problem.code() == ErrorCode.OPTION_NOT_FOUND
                    ? nearestOption().stream().toList()
                    : List.of();
        }
        if (problem.code() == ErrorCode.AMBIGUOUS) {
            return rivals(candidates);
        }
        return candidates.stream()
                .map(this::nearMiss)
                .distinct()
                .limit(MOST_NEAR_MISSES)
                .toList();
    }

    private List<String> rivals(List<Candidate> rivals) {
        List<String> lines = new ArrayList<>(List.of("Say which one:"));
        rivals.stream()
                .limit(MOST_RIVALS)
                .forEach(rival -> lines.add("  " + step(rival).orElseGet(() -> parts.target(rival.query()))));
        int all = problem.get(Problem.ACTUAL)
                .filter(count -> count.matches("\\d{1,9}"))
                .map(Integer::parseInt)
                .orElse(rivals.size());
        int rest = all - Math.min(rivals.size(), MOST_RIVALS);
        if (rest > 0) {
            lines.add("  and " + rest + " more");
        }
        return lines;
    }

    private String nearMiss(Candidate candidate) {
        String there = capitalized(parts.element(candidate.element())) + " is there, but ";
        String question = "Did you mean " + parts.target(candidate.query()) + "?";
        String toPaste = step(candidate).map(step -> "\n  " + step).orElse("");
        Object command = problem.get(Problem.COMMAND).orElse(null);
        return switch (candidate.why()) {
            case HIDDEN -> there + "hidden.";
            case BLOCKED ->
                there
                        + problem.get(Problem.OBSTACLE)
                                .map(modal -> "behind " + parts.element(modal))
                                .orElse("inert")
                        + ".";
            case DISABLED -> question + " It is disabled." + (command instanceof Expect ? toPaste : "");
            case ELSEWHERE -> question + " It is elsewhere on the page." + toPaste;
            case OTHER_KIND ->
                candidate.element().role().isEmpty()
                        ? there + "is plain text." + (command instanceof Click ? " " + question + toPaste : "")
                        : question + toPaste;
            case SIMILAR_NAME, RIVAL -> question + toPaste;
        };
    }

    private Optional<String> step(Candidate candidate) {
        return problem.get(SuggestionFormatter.DETAIL)
                .map(formatter -> formatter.with(candidate.query()))
                .filter(step -> !step.isEmpty())
                .map(step -> parts.line(step, LONGEST_STEP));
    }

    private Optional<String> nearestOption() {
        List<String> options = problem.get(Problem.CHOICES).orElse(List.of());
        return problem.get(Problem.EXPECTED)
                .filter(wanted -> !options.isEmpty())
                .flatMap(wanted ->
                        Optional.of(ClosestWord.of(wanted, options)).filter(option -> areAlike(wanted, option)))
                .map(option -> "Did you mean " + parts.quoted(option) + "?");
    }

    /** The nearest option is worth a question only if it begins or ends as the wanted one does, and has its numbers. */
    private static boolean areAlike(String wanted, String option) {
        String a = wanted.toLowerCase(Locale.ROOT);
        String b = option.toLowerCase(Locale.ROOT);
        List<String> numbers = List.of(b.split("\\D+", -1));
        if (!Stream.of(a.split("\\D+", -1)).allMatch(number -> number.isEmpty() || numbers.contains(number))) {
            return false;
        }
        return a.regionMatches(0, b, 0, TELLING_LETTERS)
                || a.regionMatches(a.length() - TELLING_LETTERS, b, b.length() - TELLING_LETTERS, TELLING_LETTERS);
    }
}

package dev.porthole.bdd.internal.export;

import dev.porthole.bdd.internal.grammar.Quoted;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds what makes an exported scenario likely to break, or unable to fail. */
final class ExportWarnings {
    private static final Pattern ORDINAL = Pattern.compile("(?<!switch to )\\bthe (?:first|second|third|fourth|fifth"
            + "|sixth|seventh|eighth|ninth|tenth|last|\\d+(?:st|nd|rd|th)) (?:\"\"|(?!response|request))");
    private static final Pattern COUNTING_SELECTOR = Pattern.compile(
            "(?::nth-|:(?:first|last)-(?:child|of-type)|\\[(?:\\d+|last\\(\\))])(?:[^\"\\\\]|\\\\.)*+\" element");
    private static final Pattern COORDINATES = Pattern.compile("\\b(?:at|mouse to) -?\\d+, ?-?\\d+");
    private static final Pattern GENERATED_ID =
            Pattern.compile("(?i)(?<![a-z\\d])(?=[a-f]*+\\d)(?=\\d*+[a-f])[a-f\\d]{8,}+(?![a-z\\d])");
    private static final Pattern TYPED = Pattern.compile("(?:\\bwith|\\btype) " + Quoted.PATTERN);

    private ExportWarnings() {}

    /** One a line. */
    static List<String> of(List<ExportedStep> steps, boolean beginsMidway) {
        List<String> warnings = new ArrayList<>();
        List<String> typed = steps.stream()
                .flatMap(step -> TYPED.matcher(step.sentence()).results())
                .map(value -> value.group())
                .toList();
        Predicate<String> isUntyped = id -> typed.stream().noneMatch(value -> value.contains(id));
        for (ExportedStep step : steps) {
            String sentence = step.sentence();
            String words = sentence.replaceAll(Quoted.PATTERN, "\"\"");
            if (ORDINAL.matcher(words).find()
                    || COUNTING_SELECTOR.matcher(sentence).find()) {
                warnings.add("By position, so it breaks when the order changes: " + sentence);
            } else if (COORDINATES.matcher(words).find()) {
                warnings.add("By coordinates, so it breaks when the layout changes: " + sentence);
            } else if (GENERATED_ID
                    .matcher(sentence)
                    .results()
                    .map(id -> id.group())
                    .anyMatch(isUntyped)) {
                warnings.add("Seems to hold a generated id, which fresh data will not have: " + sentence);
            }
        }
        if (beginsMidway) {
            warnings.add("It begins in the middle of a session. A replay has no sign-in, data or tab from the earlier"
                    + " steps, unless a background gives them.");
        }
        if (steps.stream().noneMatch(step -> step.keyword() == Keyword.THEN)) {
            warnings.add("The scenario has no check, so it passes whatever the page shows. Check the result with a"
                    + " step such as: Then I should see \"Saved\"");
        }
        return warnings;
    }
}

package dev.porthole.audit.internal;

import dev.porthole.audit.Violation;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Words the violations: briefly for the console, and in full for the report. */
public final class ViolationFormatter {
    private static final int MOST_RULES = 6;
    private static final int MOST_PLACES = 3;

    private ViolationFormatter() {}

    public static String inBrief(String subject, List<Violation> violations) {
        var text = new StringBuilder(subject + " breaks " + violations.size() + " accessibility rule")
                .append(violations.size() == 1 ? ":" : "s:");
        for (Violation violation : violations.subList(0, Math.min(MOST_RULES, violations.size()))) {
            List<Violation.Place> places = violation.places();
            text.append('\n')
                    .append(headline(violation))
                    .append("\n  at ")
                    .append(places.stream()
                            .limit(MOST_PLACES)
                            .map(Violation.Place::selector)
                            .collect(Collectors.joining(", ")))
                    .append(places.size() > MOST_PLACES ? " and " + (places.size() - MOST_PLACES) + " more" : "");
        }
        if (violations.size() > MOST_RULES) {
            text.append("\nThe report lists ")
                    .append(violations.size() - MOST_RULES)
                    .append(" more.");
        }
        return text.toString();
    }

    public static String inFull(List<Violation> violations) {
        var text = new StringBuilder();
        for (Violation violation : violations) {
            text.append(headline(violation))
                    .append('\n')
                    .append(violation.helpUrl())
                    .append("\n\n");
            for (Violation.Place place : violation.places()) {
                text.append(place.selector().indent(2))
                        .append(place.html().indent(4))
                        .append(place.fix().indent(4))
                        .append('\n');
            }
        }
        return text.toString();
    }

    static String headline(Violation violation) {
        return "%s (%s): %s"
                .formatted(violation.rule(), violation.impact().name().toLowerCase(Locale.ROOT), violation.help());
    }
}

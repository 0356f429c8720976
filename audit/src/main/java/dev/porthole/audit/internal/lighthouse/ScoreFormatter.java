package dev.porthole.audit.internal.lighthouse;

import dev.porthole.audit.Assessment;
import dev.porthole.audit.Assessment.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Words an assessment for a person. */
public final class ScoreFormatter {
    private static final int NAMED_IN_BRIEF = 5;

    private ScoreFormatter() {}

    public static String inBrief(Assessment assessment, int least) {
        return "The %s score is %d, and should be at least %d (Lighthouse %s, %s)."
                        .formatted(
                                assessment.category(),
                                assessment.score(),
                                least,
                                assessment.lighthouseVersion(),
                                assessment.device())
                + assessment.findings().stream()
                        .limit(NAMED_IN_BRIEF)
                        .map(finding -> "\n  " + heading(finding))
                        .collect(Collectors.joining());
    }

    public static String ofAnotherPage(String wanted, Assessment assessment) {
        return "Lighthouse asked for " + wanted + " and was sent to " + assessment.url()
                + ", so its score is another page's. It has the session's cookies and storage, but not its stubs or basic"
                + " credentials.";
    }

    public static String inFull(Assessment assessment) {
        List<String> lines = new ArrayList<>();
        lines.add("The " + assessment.category() + " score of " + assessment.url() + " is " + assessment.score() + ".");
        assessment
                .metrics()
                .forEach(metric -> lines.add(metric.title() + ": "
                        + (metric.unit().equals("millisecond") ? Math.round(metric.value()) + " ms" : metric.value())));
        lines.addAll(assessment.warnings());
        for (Finding finding : assessment.findings()) {
            lines.addAll(List.of("", heading(finding), "  " + finding.advice()));
            finding.places().forEach(place -> lines.add("  - " + place));
            if (finding.morePlaces() > 0) {
                lines.add("  and " + finding.morePlaces() + " more");
            }
        }
        if (assessment.leftOut() > 0) {
            lines.addAll(List.of("", assessment.leftOut() + " more findings are left out."));
        }
        return String.join("\n", lines) + "\n";
    }

    private static String heading(Finding finding) {
        return finding.impact().name().toLowerCase(Locale.ROOT) + ", " + finding.id() + ": " + finding.title()
                + (finding.summary().isEmpty() ? "" : " (" + finding.summary() + ")");
    }
}

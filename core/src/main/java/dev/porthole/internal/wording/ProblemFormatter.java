package dev.porthole.internal.wording;

import dev.porthole.port.Problem;
import java.util.ArrayList;
import java.util.List;

/**
 * Words a problem. Every message has the same parts: the target and the page, what was seen instead, what may have
 * been meant, and what else went wrong in the page meanwhile.
 */
public final class ProblemFormatter {
    private ProblemFormatter() {}

    public static String of(Problem problem) {
        var parts = new MessageParts(problem);
        List<String> lines = new ArrayList<>(new MessageHeadline(problem, parts).lines());
        lines.addAll(new Suggestions(problem, parts).lines());
        problem.get(Problem.MEANWHILE)
                .flatMap(events -> PageErrorsMessage.line(events, parts))
                .ifPresent(lines::add);
        return String.join("\n", lines);
    }
}

package dev.porthole.internal.wording;

import dev.porthole.ErrorCode;
import dev.porthole.port.Problem;
import dev.porthole.shared.ReadNotices;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Words a problem. Every message has the same parts: the target and the page, what was seen instead, what may have
 * been meant, and what else went wrong in the page meanwhile.
 */
public final class ProblemFormatter {
    private static final String WAY_OUT =
            "If the page is meant to refuse or change it, begin that step with \"I try to\" (in Java, tryTo).";

    private ProblemFormatter() {}

    public static String of(Problem problem) {
        var parts = new MessageParts(problem);
        List<String> lines = new ArrayList<>(new MessageHeadline(problem, parts).lines());
        lines.addAll(new Suggestions(problem, parts).lines());
        if (isFailedVerification(problem)) {
            lines.add(WAY_OUT);
        }
        problem.get(ReadNotices.DETAIL).orElse(List.of()).forEach(notice -> lines.add(line(notice, parts)));
        problem.get(Problem.MEANWHILE)
                .flatMap(events -> PageErrorsMessage.line(events, parts))
                .ifPresent(lines::add);
        // The headline of STILL_BUSY names its requests.
        problem.get(Problem.OPEN_REQUESTS)
                .filter(requests -> problem.code() != ErrorCode.STILL_BUSY)
                .flatMap(requests -> PageErrorsMessage.stillOpen(requests, parts))
                .ifPresent(lines::add);
        return String.join("\n", lines);
    }

    private static boolean isFailedVerification(Problem problem) {
        boolean aboutEffect = switch (problem.code()) {
            case VALUE_REJECTED, UPLOAD_REJECTED -> true;
            // A control that never took the focus has neither.
            case NO_EFFECT ->
                problem.get(Problem.ACTED).isPresent()
                        || problem.get(Problem.EXPECTED).isPresent();
            default -> false;
        };
        // Only a failure that a command met, and not one that quotes it.
        return aboutEffect && problem.get(Problem.COMMAND).isPresent();
    }

    private static String line(ReadNotices.Notice notice, MessageParts parts) {
        String lead = switch (notice.topic()) {
            case UPLOAD -> "After the upload, the page said: ";
            case DROP -> "After the drop, the page said: ";
            case VALIDATION -> "The browser refused the form: ";
        };
        return lead + notice.lines().stream().map(parts::quoted).collect(Collectors.joining(", "));
    }
}

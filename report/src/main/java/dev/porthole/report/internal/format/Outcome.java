package dev.porthole.report.internal.format;

import dev.porthole.report.shared.Status;
import java.util.List;

/** What all the attempts at a scenario come to. */
public enum Outcome {
    PASSED,
    FLAKY,
    FAILED,
    UNDEFINED,
    SKIPPED;

    static Outcome of(List<AttemptResult> attempts) {
        boolean everFailed = attempts.stream().anyMatch(attempt -> attempt.status() == Status.FAILED);
        boolean everLost = attempts.stream().anyMatch(attempt -> attempt.status() == Status.LOST);
        return switch (attempts.get(attempts.size() - 1).status()) {
            case PASSED -> everFailed ? FLAKY : PASSED;
            case FAILED, LOST -> FAILED;
            case UNDEFINED -> UNDEFINED;
            // A retry that never ran does not undo the failure before it.
            case SKIPPED -> everFailed || everLost ? FAILED : SKIPPED;
        };
    }

    public boolean isFailure() {
        return this == FAILED || this == UNDEFINED;
    }
}

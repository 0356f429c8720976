package dev.porthole.bdd.internal.run;

import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.Trace;
import java.time.Duration;
import java.util.List;

/**
 * How one attempt at a scenario ended.
 *
 * @param failure its file, line, step and cause; empty if it did not fail
 * @param printed what its steps printed
 */
record AttemptOutcome(PlannedScenario scenario, Trace trace, Duration took, String failure, List<String> printed) {
    Status status() {
        return trace.status();
    }

    boolean failed() {
        return status() != Status.PASSED && status() != Status.SKIPPED;
    }
}

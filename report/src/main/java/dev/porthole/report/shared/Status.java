package dev.porthole.report.shared;

/** How a step, or one attempt at a scenario, ended. */
public enum Status {
    PASSED,
    FAILED,
    /** No definition matches a step. */
    UNDEFINED,
    /** It did not run. */
    SKIPPED,
    /** Its Grid node died. That is no fault of the scenario, so a pass afterwards is not flaky. */
    LOST
}

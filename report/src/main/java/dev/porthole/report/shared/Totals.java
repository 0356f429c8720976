package dev.porthole.report.shared;

/**
 * How the scenarios of a run ended. Each counts once.
 *
 * @param failed those with an undefined step too
 */
public record Totals(int passed, int flaky, int failed, int skipped) {
    public int scenarios() {
        return passed + flaky + failed + skipped;
    }
}

package dev.porthole.report.internal.format;

import dev.porthole.report.shared.Scenario;
import java.util.List;

/** A scenario with its attempts, oldest first: each line of a results file after the first. */
public record Result(
        String id,
        String feature,
        String name,
        String location,
        List<String> tags,
        Outcome outcome,
        List<AttemptResult> attempts) {

    public static Result of(Scenario scenario, List<AttemptResult> attempts) {
        return new Result(
                scenario.id(),
                scenario.feature(),
                scenario.name(),
                scenario.location(),
                scenario.tags(),
                Outcome.of(attempts),
                attempts);
    }
}

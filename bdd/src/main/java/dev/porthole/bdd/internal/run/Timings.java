package dev.porthole.bdd.internal.run;

import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Scenario;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How long each scenario took in an earlier run. */
final class Timings {
    private final Map<String, Long> byName = new HashMap<>();
    private final long usual;

    /** Scenarios are known by feature and name, since their lines move. */
    Timings(Path results) {
        Report.durations(results).forEach((scenario, millis) -> byName.merge(key(scenario), millis, Math::max));
        List<Long> sorted = byName.values().stream().sorted().toList();
        usual = sorted.isEmpty() ? 1 : sorted.get(sorted.size() / 2);
    }

    /** A new scenario counts as a usual one. */
    long millis(PlannedScenario scenario) {
        return Math.max(1, byName.getOrDefault(key(scenario.forReport()), usual));
    }

    private static String key(Scenario scenario) {
        return scenario.feature() + "\n" + PlannedScenario.original(scenario.name());
    }
}

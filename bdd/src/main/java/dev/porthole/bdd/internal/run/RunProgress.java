package dev.porthole.bdd.internal.run;

import dev.porthole.report.shared.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Where each scenario of a run stands, and which are to run again. */
final class RunProgress {
    /** More losses than this, and the scenario itself may be what kills the nodes. */
    private static final int MOST_LOSSES = 3;

    /** What is said of a scenario after an attempt. */
    enum Label {
        PASSED,
        FLAKY,
        /** It failed, and then ran to its end from the prompt of {@code --debug}. */
        REPAIRED,
        FAILED,
        UNDEFINED,
        SKIPPED,
        /** It failed, and will run again. */
        RETRYING,
        /** Its Grid node died, and it will run again. */
        LOST,
        /** A dry run found every step. */
        DEFINED;

        boolean isFailure() {
            return this == FAILED || this == UNDEFINED;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final List<PlannedScenario> planned;
    private final int retries;
    private final Map<String, List<Status>> attempts = new HashMap<>();
    private final Map<String, Label> labels = new HashMap<>();
    private final List<PlannedScenario> again = new ArrayList<>();

    RunProgress(List<PlannedScenario> planned, int retries) {
        this.planned = planned;
        this.retries = retries;
    }

    static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
    }

    synchronized Label add(AttemptOutcome outcome) {
        List<Status> history = attempts.computeIfAbsent(outcome.scenario().id(), id -> new ArrayList<>());
        history.add(outcome.status());
        int failures = Collections.frequency(history, Status.FAILED);
        Label label = switch (outcome.status()) {
            case PASSED -> failures > 0 ? Label.FLAKY : Label.PASSED;
            case FAILED -> failures <= retries ? Label.RETRYING : Label.FAILED;
            case LOST -> Collections.frequency(history, Status.LOST) <= MOST_LOSSES ? Label.LOST : Label.FAILED;
            case UNDEFINED -> Label.UNDEFINED;
            case SKIPPED -> Label.SKIPPED;
        };
        boolean runsAgain = label == Label.RETRYING || label == Label.LOST;
        if (runsAgain) {
            again.add(outcome.scenario());
        }
        labels.put(outcome.scenario().id(), runsAgain ? Label.FAILED : label);
        return label;
    }

    synchronized Label addRepaired(PlannedScenario scenario) {
        labels.put(scenario.id(), Label.REPAIRED);
        return Label.REPAIRED;
    }

    synchronized boolean anyRepaired() {
        return labels.containsValue(Label.REPAIRED);
    }

    synchronized List<PlannedScenario> takeRetries() {
        List<PlannedScenario> taken = List.copyOf(again);
        again.clear();
        return taken;
    }

    synchronized boolean hasRun(PlannedScenario scenario) {
        return labels.containsKey(scenario.id());
    }

    synchronized List<PlannedScenario> unrun() {
        return planned.stream().filter(scenario -> !hasRun(scenario)).toList();
    }

    synchronized boolean noneFailed() {
        return labels.values().stream().noneMatch(Label::isFailure);
    }

    synchronized boolean anyFlaky() {
        return labels.containsValue(Label.FLAKY);
    }

    synchronized String progress() {
        long failed = labels.values().stream().filter(Label::isFailure).count();
        return "[" + labels.size() + "/" + planned.size() + (failed == 0 ? "" : ", " + failed + " failed") + "]";
    }

    /** The scenarios that need attention, then the counts. */
    synchronized String summary(boolean dry, Duration took) {
        var text = new StringBuilder();
        Map<Label, Integer> counts = new TreeMap<>();
        for (PlannedScenario scenario : planned) {
            Label label = labels.getOrDefault(scenario.id(), Label.SKIPPED);
            counts.merge(dry && label == Label.SKIPPED ? Label.DEFINED : label, 1, Integer::sum);
            if (planned.size() > 1 && (label.isFailure() || label == Label.FLAKY || label == Label.REPAIRED)) {
                text.append(String.format("%-9s  %s  %s\n", label, scenario.place(), scenario.name()));
            }
        }
        String parts = counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(Collectors.joining(", ", counts.isEmpty() ? "" : ": ", ""));
        return text + (planned.size() + (planned.size() == 1 ? " scenario" : " scenarios")) + parts + " ("
                + seconds(took) + ")";
    }
}

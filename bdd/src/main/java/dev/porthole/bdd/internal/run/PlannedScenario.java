package dev.porthole.bdd.internal.run;

import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.report.shared.Scenario;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A scenario that is to run, or one row of an outline.
 *
 * @param copy what tells it from others at the same place, such as " (run 2 of 3)"; mostly empty
 */
record PlannedScenario(FeatureLocation place, NormalizedFeature feature, NormalizedPickle pickle, String copy) {
    static final String BEFORE_RUN = "@before-run";
    static final String AFTER_RUN = "@after-run";

    /** Returns the id of the scenario that this id is a copy of. */
    static String original(String id) {
        return id.replaceFirst(" \\((run|shard) \\d+ of \\d+\\)$", "");
    }

    /** Its copies for the runs or the shards, of which there are so many. */
    List<PlannedScenario> copies(String noun, int count) {
        return count == 1
                ? List.of(this)
                : IntStream.rangeClosed(1, count)
                        .mapToObj(i ->
                                new PlannedScenario(place, feature, pickle, " (%s %d of %d)".formatted(noun, i, count)))
                        .toList();
    }

    boolean has(String tag) {
        return pickle.getTags().contains(tag);
    }

    boolean framesRun() {
        return (has(BEFORE_RUN) || has(AFTER_RUN)) && !has(Flow.TAG);
    }

    /** Relative to the working directory, so that shards in different checkouts agree. */
    String id() {
        return place + copy;
    }

    boolean isSerial() {
        return has("@serial");
    }

    String name() {
        boolean isRow = pickle.getExamplesLocation().isPresent();
        boolean hasTwins = isRow
                && feature.scenarios().stream()
                        .anyMatch(other -> other.getName().equals(pickle.getName())
                                && !other.getId().equals(pickle.getId()));
        return pickle.getName() + (hasTwins ? " (line " + place.line() + ")" : "") + copy;
    }

    Scenario forReport() {
        return new Scenario(id(), feature.getName().orElse(""), name(), place.toString(), pickle.getTags());
    }
}

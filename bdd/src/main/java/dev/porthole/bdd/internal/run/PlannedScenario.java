package dev.porthole.bdd.internal.run;

import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.report.shared.Scenario;

/** A scenario that is to run, or one row of an outline. */
record PlannedScenario(FeatureLocation place, NormalizedFeature feature, NormalizedPickle pickle) {
    /** Relative to the working directory, so that shards in different checkouts agree. */
    String id() {
        return place.toString();
    }

    boolean isSerial() {
        return pickle.getTags().contains("@serial");
    }

    String name() {
        boolean isRow = pickle.getExamplesLocation().isPresent();
        boolean hasTwins = isRow
                && feature.scenarios().stream()
                        .anyMatch(other -> other.getName().equals(pickle.getName())
                                && !other.getId().equals(pickle.getId()));
        return hasTwins ? pickle.getName() + " (line " + place.line() + ")" : pickle.getName();
    }

    Scenario forReport() {
        return new Scenario(id(), feature.getName().orElse(""), name(), place.toString(), pickle.getTags());
    }
}

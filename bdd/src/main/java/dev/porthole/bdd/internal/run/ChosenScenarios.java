package dev.porthole.bdd.internal.run;

import dev.porthole.Settings;
import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.features.FeatureReader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a run of one path is made of, whatever the settings say of tags, names, shards and repeats. */
public record ChosenScenarios<T>(List<T> before, List<T> ordinary, List<T> after) {
    /** Reads only the files that the predicate accepts. The function gets each scenario with its file. */
    public static <T> ChosenScenarios<T> of(
            Selector selector,
            FeatureReader reader,
            Predicate<Path> readable,
            BiFunction<Path, NormalizedPickle, T> form) {
        var files = new ProjectFeatures(List.of(selector), readable);
        var choice = ScenarioChoice.of(files, Settings.defaults(), reader, file -> true);
        return new ChosenScenarios<>(
                each(choice.tagged(PlannedScenario.BEFORE_RUN), form),
                each(choice.ordinary().stream(), form),
                each(choice.tagged(PlannedScenario.AFTER_RUN), form));
    }

    private static <T> List<T> each(Stream<PlannedScenario> planned, BiFunction<Path, NormalizedPickle, T> form) {
        return planned.map(scenario -> form.apply(scenario.place().file(), scenario.pickle()))
                .toList();
    }
}

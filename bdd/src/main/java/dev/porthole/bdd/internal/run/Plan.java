package dev.porthole.bdd.internal.run;

import dev.porthole.Settings;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ids of all the scenarios that a run was asked for, and this shard's part of those scenarios.
 *
 * @param before those tagged {@code @before-run}
 * @param rounds the ordinary ones, once for each repetition
 * @param after those tagged {@code @after-run}
 */
public record Plan(
        List<String> all,
        List<PlannedScenario> before,
        List<List<PlannedScenario>> rounds,
        List<PlannedScenario> after,
        List<Path> roots) {
    public static Plan of(ScenarioChoice choice, List<Path> roots, Settings settings) {
        Shard given = settings.find(Settings.SHARD).map(Shard::parse).orElse(Shard.WHOLE);
        Shard shard = choice.isOneShard() ? Shard.WHOLE : given;
        List<PlannedScenario> ordinary = choice.ordinary();
        int repeat = settings.get(Settings.REPEAT);

        List<String> ids = Stream.of(
                        choice.tagged(PlannedScenario.BEFORE_RUN)
                                .flatMap(each -> each.copies("shard", shard.count()).stream()),
                        ordinary.stream().flatMap(each -> each.copies("run", repeat).stream()),
                        choice.tagged(PlannedScenario.AFTER_RUN)
                                .flatMap(each -> each.copies("shard", shard.count()).stream()))
                .flatMap(Function.identity())
                .map(PlannedScenario::id)
                .toList();
        List<List<PlannedScenario>> runs = settings
                .find(Settings.TIMINGS)
                .filter(file -> shard.count() > 1)
                .map(file -> shard.balanced(ordinary, new Timings(file)::millis))
                .orElseGet(() -> shard.of(ordinary))
                .stream()
                .map(each -> each.copies("run", repeat))
                .toList();
        UnaryOperator<PlannedScenario> own =
                each -> each.copies("shard", shard.count()).get(shard.index() - 1);
        return new Plan(
                ids,
                choice.tagged(PlannedScenario.BEFORE_RUN).map(own).toList(),
                IntStream.range(0, repeat)
                        .mapToObj(
                                i -> runs.stream().map(copies -> copies.get(i)).toList())
                        .toList(),
                choice.tagged(PlannedScenario.AFTER_RUN).map(own).toList(),
                roots);
    }

    /** One scenario, in no file, that opens the address. It finds flows and files as a feature in the directory would. */
    public static Plan opening(String url, Path directory, FeatureReader reader) {
        Path file = directory.resolve("porthole try");
        String step = "Given I am on " + Quoted.write(Variables.escape(url.replaceAll("\\R", "")));
        NormalizedFeature feature =
                reader.read(file, "Feature:\nScenario:\n" + step).orElseThrow();
        List<PlannedScenario> one = ScenarioChoice.at(List.of(), file, feature).toList();
        return new Plan(List.of(), List.of(), List.of(one), List.of(), List.of());
    }

    /** All that this shard runs, in order. */
    List<PlannedScenario> mine() {
        return Stream.of(before.stream(), rounds.stream().flatMap(List::stream), after.stream())
                .flatMap(Function.identity())
                .toList();
    }
}

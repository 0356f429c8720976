package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.ProjectBoundaries;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.report.shared.Report;
import io.cucumber.plugin.event.Location;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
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
    /** Refuses a feature that cannot be read, and a choice of no scenario at all. */
    public static Plan of(
            List<Selector> selectors,
            Settings settings,
            FeatureReader reader,
            boolean onlyFailed,
            Predicate<Path> wanted) {
        var filter = new Filter(settings);
        Shard given = settings.find(Settings.SHARD).map(Shard::parse).orElse(Shard.WHOLE);
        List<PlannedScenario> found = scenarios(selectors, reader, wanted);
        List<PlannedScenario> chosen = found.stream().filter(filter::accepts).toList();
        if (chosen.isEmpty()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, whyNone(selectors, found, filter));
        }
        List<PlannedScenario> framing = framing(selectors, reader);
        if (onlyFailed) {
            chosen = failedAmong(chosen, framing, settings.get(Settings.OUT));
            framing = chosen.isEmpty() ? List.of() : framing;
        }
        List<PlannedScenario> ordinary =
                chosen.stream().filter(scenario -> !scenario.framesRun()).toList();
        // What failed in a shard is that shard's already, unless its set-up failed.
        boolean split = !onlyFailed || failedSetUp(framing, settings.get(Settings.OUT));
        Shard shard = split ? given : Shard.WHOLE;
        int repeat = settings.get(Settings.REPEAT);

        List<String> ids = Stream.of(
                        tagged(framing, PlannedScenario.BEFORE_RUN)
                                .flatMap(each -> each.copies("shard", shard.count()).stream()),
                        ordinary.stream().flatMap(each -> each.copies("run", repeat).stream()),
                        tagged(framing, PlannedScenario.AFTER_RUN)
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
                tagged(framing, PlannedScenario.BEFORE_RUN).map(own).toList(),
                IntStream.range(0, repeat)
                        .mapToObj(
                                i -> runs.stream().map(copies -> copies.get(i)).toList())
                        .toList(),
                tagged(framing, PlannedScenario.AFTER_RUN).map(own).toList(),
                Selector.directories(selectors));
    }

    /** One scenario, in no file, that opens the address. It finds flows and files as a feature in the directory would. */
    public static Plan opening(String url, Path directory, FeatureReader reader) {
        Path file = directory.resolve("porthole try");
        String step = "Given I am on " + Quoted.write(Variables.escape(url.replaceAll("\\R", "")));
        NormalizedFeature feature =
                reader.read(file, "Feature:\nScenario:\n" + step).orElseThrow();
        List<PlannedScenario> one = at(List.of(), file, feature).toList();
        return new Plan(List.of(), List.of(), List.of(one), List.of(), List.of());
    }

    /** All that this shard runs, in order. */
    List<PlannedScenario> mine() {
        return Stream.of(before.stream(), rounds.stream().flatMap(List::stream), after.stream())
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<PlannedScenario> tagged(List<PlannedScenario> scenarios, String tag) {
        return scenarios.stream().filter(scenario -> scenario.has(tag));
    }

    /** From the whole project, since a scenario needs its set-up however it was chosen. */
    private static List<PlannedScenario> framing(List<Selector> selectors, FeatureReader reader) {
        Optional<Path> project = ProjectBoundaries.of(selectors.get(0).anchor());
        List<Selector> files = Selector.filesOfProject(selectors).stream()
                .distinct()
                .filter(file ->
                        mentionsFraming(file) && ProjectBoundaries.of(file).equals(project))
                .map(file -> new Selector(file, List.of()))
                .toList();
        List<PlannedScenario> framing = scenarios(files, reader, file -> true).stream()
                .filter(PlannedScenario::framesRun)
                .toList();
        for (PlannedScenario scenario : framing) {
            if (scenario.has(PlannedScenario.BEFORE_RUN) && scenario.has(PlannedScenario.AFTER_RUN)) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        scenario.place()
                                + "  This scenario has both @before-run and @after-run. Make it a flow, and call it from two scenarios.");
            }
        }
        return framing;
    }

    /** A file that was not selected and cannot be read must not stop the run. */
    private static boolean mentionsFraming(Path file) {
        try {
            String text = FeatureReader.textOf(file);
            return text.contains(PlannedScenario.BEFORE_RUN) || text.contains(PlannedScenario.AFTER_RUN);
        } catch (PortholeException unreadable) {
            return false;
        }
    }

    private static Set<String> failedIds(Path out) {
        return Report.failedIds(out).stream().map(PlannedScenario::original).collect(Collectors.toSet());
    }

    private static boolean failedSetUp(List<PlannedScenario> framing, Path out) {
        return tagged(framing, PlannedScenario.BEFORE_RUN)
                .map(PlannedScenario::id)
                .anyMatch(failedIds(out)::contains);
    }

    /** After a failed set-up that is all of them, since none ran. */
    private static List<PlannedScenario> failedAmong(
            List<PlannedScenario> chosen, List<PlannedScenario> framing, Path out) {
        if (failedSetUp(framing, out)) {
            return chosen;
        }
        Set<String> failed = failedIds(out);
        List<PlannedScenario> again = Stream.concat(chosen.stream(), framing.stream())
                .filter(scenario -> failed.contains(scenario.id()))
                .toList();
        if (again.isEmpty() && !failed.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "What failed last time, such as " + failed.iterator().next() + ", has moved or is not among these"
                            + " scenarios. Run without --rerun-failed.");
        }
        return again;
    }

    private static List<PlannedScenario> scenarios(
            List<Selector> selectors, FeatureReader reader, Predicate<Path> wanted) {
        Map<Path, Optional<NormalizedFeature>> features = new HashMap<>();
        Map<String, PlannedScenario> found = new HashMap<>();
        Set<String> faults = new LinkedHashSet<>();
        for (Selector selector : selectors) {
            for (Path file : selector.files().stream().filter(wanted).toList()) {
                try {
                    features.computeIfAbsent(file, reader::read)
                            .ifPresent(feature -> at(selector.lines(), file, feature)
                                    .forEach(scenario -> found.put(scenario.id(), scenario)));
                } catch (PortholeException fault) {
                    faults.add(StepErrors.message(fault));
                }
            }
        }
        if (!faults.isEmpty()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, String.join("\n", faults));
        }
        return found.values().stream()
                .sorted(Comparator.comparing((PlannedScenario scenario) ->
                                FeatureLocation.show(scenario.place().file()))
                        .thenComparingInt(scenario -> scenario.place().line()))
                .toList();
    }

    private static Stream<PlannedScenario> at(List<Integer> lines, Path file, NormalizedFeature feature) {
        Stream<NormalizedPickle> pickles = lines.isEmpty()
                ? feature.scenarios().stream()
                : lines.stream().flatMap(line -> at(new FeatureLocation(file, line), feature).stream());
        return pickles.map(pickle -> new PlannedScenario(
                new FeatureLocation(file, pickle.getLocation().getLine()), feature, pickle, ""));
    }

    /** The scenarios that have a title, an examples row or a step on this line. */
    private static List<NormalizedPickle> at(FeatureLocation place, NormalizedFeature feature) {
        List<NormalizedPickle> pickles = feature.scenarios().stream()
                .filter(pickle -> locations(pickle).anyMatch(location -> location.getLine() == place.line()))
                .toList();
        if (pickles.isEmpty()) {
            String nearest = feature.scenarios().stream()
                    .map(pickle -> pickle.getScenarioLocation().getLine())
                    .min(Comparator.comparingInt(line -> Math.abs(line - place.line())))
                    .map(line -> " The nearest starts at line " + line + ".")
                    .orElse("");
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    FeatureLocation.show(place.file()) + ":" + place.line() + "  There is no scenario at this line."
                            + nearest);
        }
        return pickles;
    }

    private static Stream<Location> locations(NormalizedPickle pickle) {
        return Stream.of(
                        Stream.of(pickle.getLocation(), pickle.getScenarioLocation()),
                        pickle.getExamplesLocation().stream(),
                        pickle.getRuleLocation().stream(),
                        pickle.getFeatureLocation().stream(),
                        pickle.steps().stream().map(NormalizedStep::getLocation))
                .flatMap(Function.identity());
    }

    private static String whyNone(List<Selector> selectors, List<PlannedScenario> found, Filter filter) {
        String where = "There is no scenario to run in "
                + selectors.stream()
                        .map(selector -> FeatureLocation.show(selector.path()))
                        .collect(Collectors.joining(", "));
        if (found.isEmpty()) {
            return selectors.stream().allMatch(selector -> selector.files().isEmpty())
                    ? where + ": no file there ends in .feature. To start a project: porthole init"
                    : where + ". A scenario starts with a line such as \"Scenario: A name\", under \"Feature:\".";
        }
        return found.stream().allMatch(scenario -> scenario.pickle().getTags().contains(Flow.TAG))
                ? where + ": there are only flows, which run when a scenario calls them."
                : where + ": none of the " + found.size() + " there fits " + filter + ".";
    }
}

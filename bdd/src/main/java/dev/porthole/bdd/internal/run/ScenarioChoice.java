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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The scenarios that a run was asked for, before they are repeated or split into shards.
 *
 * @param framing those tagged {@code @before-run} or {@code @after-run}
 * @param isOneShard whether they are what failed in one shard, and so are not to be split again
 */
public record ScenarioChoice(List<PlannedScenario> ordinary, List<PlannedScenario> framing, boolean isOneShard) {
    /** Refuses a feature that cannot be read, and a choice of no scenario at all. */
    public static ScenarioChoice of(
            ProjectFeatures files, Settings settings, FeatureReader reader, Predicate<Path> wanted) {
        var filter = new Filter(settings);
        List<PlannedScenario> found = scenarios(files.selectors(), files, reader, wanted);
        List<PlannedScenario> chosen = found.stream().filter(filter::accepts).toList();
        if (chosen.isEmpty()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, whyNone(files, found, filter));
        }
        return new ScenarioChoice(
                chosen.stream().filter(scenario -> !scenario.framesRun()).toList(), framing(files, reader), false);
    }

    /** Those that failed in the run whose report is in the directory. After a failed set-up that is all, since none ran. */
    public ScenarioChoice failedIn(Path out) {
        Set<String> failed =
                Report.failedIds(out).stream().map(PlannedScenario::original).collect(Collectors.toSet());
        if (failed.isEmpty()) {
            return new ScenarioChoice(List.of(), List.of(), true);
        }
        Predicate<PlannedScenario> hasFailed = scenario -> failed.contains(scenario.id());
        if (tagged(PlannedScenario.BEFORE_RUN).anyMatch(hasFailed)) {
            return this;
        }
        List<PlannedScenario> again = ordinary.stream().filter(hasFailed).toList();
        if (again.isEmpty() && framing.stream().noneMatch(hasFailed)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "What failed last time, such as " + failed.iterator().next() + ", has moved or is not among these"
                            + " scenarios. Run without --rerun-failed.");
        }
        return new ScenarioChoice(again, framing, true);
    }

    /** The framing scenarios with this tag. */
    Stream<PlannedScenario> tagged(String tag) {
        return framing.stream().filter(scenario -> scenario.has(tag));
    }

    /** From the whole project, since a scenario needs its set-up however it was chosen. */
    private static List<PlannedScenario> framing(ProjectFeatures files, FeatureReader reader) {
        Optional<Path> project =
                ProjectBoundaries.of(files.anchor(files.selectors().get(0)));
        List<Selector> mentioning = files.readable().entrySet().stream()
                .filter(file -> file.getValue().contains(PlannedScenario.BEFORE_RUN)
                        || file.getValue().contains(PlannedScenario.AFTER_RUN))
                .filter(file -> files.projectOf(file.getKey()).equals(project))
                .map(file -> new Selector(file.getKey(), List.of()))
                .toList();
        List<PlannedScenario> framing = scenarios(mentioning, files, reader, file -> true).stream()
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

    private static List<PlannedScenario> scenarios(
            List<Selector> selectors, ProjectFeatures files, FeatureReader reader, Predicate<Path> wanted) {
        Map<Path, Optional<NormalizedFeature>> features = new HashMap<>();
        Map<String, PlannedScenario> found = new HashMap<>();
        Set<String> faults = new LinkedHashSet<>();
        for (Selector selector : selectors) {
            for (Path file : files.selectedBy(selector).stream().filter(wanted).toList()) {
                try {
                    features.computeIfAbsent(file, unread -> reader.read(file, files.textOf(file)))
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

    static Stream<PlannedScenario> at(List<Integer> lines, Path file, NormalizedFeature feature) {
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

    private static String whyNone(ProjectFeatures files, List<PlannedScenario> found, Filter filter) {
        String where = "There is no scenario to run in "
                + files.selectors().stream()
                        .map(selector -> FeatureLocation.show(selector.path()))
                        .collect(Collectors.joining(", "));
        if (found.isEmpty()) {
            return files.selectors().stream()
                            .allMatch(selector -> files.selectedBy(selector).isEmpty())
                    ? where + ": no file there ends in .feature. To start a project: porthole init"
                    : where + ". A scenario starts with a line such as \"Scenario: A name\", under \"Feature:\".";
        }
        return found.stream().allMatch(scenario -> scenario.pickle().getTags().contains(Flow.TAG))
                ? where + ": there are only flows, which run when a scenario calls them."
                : where + ": none of the " + found.size() + " there fits " + filter + ".";
    }
}

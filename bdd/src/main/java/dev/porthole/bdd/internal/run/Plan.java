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

/** The ids of all the scenarios that a run was asked for, and this shard's part of those scenarios. */
public record Plan(List<String> all, List<PlannedScenario> mine, List<Path> roots) {

    /** Refuses a feature that cannot be read, and a choice of no scenario at all. */
    public static Plan of(
            List<Selector> selectors,
            Settings settings,
            FeatureReader reader,
            boolean onlyFailed,
            Predicate<Path> wanted) {
        var filter = new Filter(settings);
        Shard shard = settings.find(Settings.SHARD).map(Shard::parse).orElse(Shard.WHOLE);
        List<PlannedScenario> found = scenarios(selectors, reader, wanted);
        List<PlannedScenario> chosen = found.stream().filter(filter::accepts).toList();
        if (chosen.isEmpty()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, whyNone(selectors, found, filter));
        }
        if (onlyFailed) {
            chosen = failedAmong(chosen, settings.get(Settings.OUT));
        }
        List<String> ids = chosen.stream().map(PlannedScenario::id).toList();
        // What failed in a shard is that shard's already.
        return new Plan(ids, onlyFailed ? chosen : shard.of(chosen), Selector.directories(selectors));
    }

    private static List<PlannedScenario> failedAmong(List<PlannedScenario> chosen, Path out) {
        Set<String> failed = Report.failedIds(out);
        List<PlannedScenario> again = chosen.stream()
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
                new FeatureLocation(file, pickle.getLocation().getLine()), feature, pickle));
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

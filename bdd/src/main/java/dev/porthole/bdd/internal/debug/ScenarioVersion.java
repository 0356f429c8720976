package dev.porthole.bdd.internal.debug;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureAstIndex;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.FlowCalls;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A scenario as its files had it at one moment.
 *
 * @param meanings what each step does: its text without the keyword, and that of the flows that it calls
 */
public record ScenarioVersion(Path file, NormalizedFeature feature, NormalizedPickle pickle, List<String> meanings) {
    public static ScenarioVersion of(Path file, NormalizedFeature feature, NormalizedPickle pickle, Flows flows) {
        return of(file, feature, pickle, flows, () -> {});
    }

    private static ScenarioVersion of(
            Path file, NormalizedFeature feature, NormalizedPickle pickle, Flows flows, Runnable onUnknownFlow) {
        return new ScenarioVersion(
                file,
                feature,
                pickle,
                pickle.steps().stream()
                        .map(step -> meaning(step, file, flows, onUnknownFlow, new HashSet<>()))
                        .toList());
    }

    static String withoutKeyword(NormalizedStep step) {
        return StandaloneSteps.write(step).substring(step.getKeyword().length());
    }

    List<NormalizedStep> steps() {
        return pickle.steps();
    }

    /** The name in quotes, and for an outline the line of the row. */
    String title() {
        int line = pickle.getLocation().getLine();
        boolean isRow = line != pickle.getScenarioLocation().getLine();
        return "\"" + pickle.getName() + "\"" + (isRow ? " (line " + line + ")" : "");
    }

    /** Whether the other begins with the same steps, so many of them. */
    boolean beginsLike(ScenarioVersion other, int steps) {
        return other.meanings.size() >= steps && meanings.subList(0, steps).equals(other.meanings.subList(0, steps));
    }

    /** The same scenario as the files have it now. Fails if it is gone, or its feature or flows do not parse. */
    ScenarioVersion reread(LiveScenario live) {
        live.flows().forget();
        live.secretFinder().findIn(file);
        // Listing the flows fails on a file that does not parse, which must not pass for a flow that has changed.
        Runnable requireParsed = () -> live.flows().all(file);
        return live.reader()
                .read(file)
                .flatMap(now -> counterpartIn(now).map(found -> of(file, now, found, live.flows(), requireParsed)))
                .orElseThrow(() -> StepPrompt.refusal(FeatureLocation.show(file) + " no longer has the scenario "
                        + title() + ". Put it back, or leave it with :next."));
    }

    /** Found by its name and its row of examples, or where those were edited by its position. */
    private Optional<NormalizedPickle> counterpartIn(NormalizedFeature saved) {
        List<NormalizedPickle> before = feature.scenarios();
        List<NormalizedPickle> now = saved.scenarios();
        var oldTree = new FeatureAstIndex(feature);
        var newTree = new FeatureAstIndex(saved);
        Map<String, String> row = rowOf(pickle, oldTree);
        return namesakes(now).stream()
                .filter(other -> !row.isEmpty() && rowOf(other, newTree).equals(row))
                .findFirst()
                .or(() -> atSamePosition(namesakes(before), namesakes(now))
                        // Once the row is deleted, the next one has its position.
                        .filter(other -> row.isEmpty()
                                || namesakes(now).size() >= namesakes(before).size()))
                .or(() -> before.size() == now.size() ? atSamePosition(before, now) : Optional.empty());
    }

    private static Map<String, String> rowOf(NormalizedPickle scenario, FeatureAstIndex tree) {
        return tree.row(scenario.getLocation().getLine());
    }

    private List<NormalizedPickle> namesakes(List<NormalizedPickle> all) {
        return all.stream()
                .filter(other -> other.getName().equals(pickle.getName()))
                .toList();
    }

    private Optional<NormalizedPickle> atSamePosition(List<NormalizedPickle> before, List<NormalizedPickle> now) {
        int position = before.stream()
                .map(other -> other.getLocation().getLine())
                .toList()
                .indexOf(pickle.getLocation().getLine());
        return now.stream().skip(position).findFirst();
    }

    private static String meaning(
            NormalizedStep step, Path file, Flows flows, Runnable onUnknownFlow, Set<FeatureLocation> seen) {
        var meaning = new StringBuilder(withoutKeyword(step));
        called(step, file, flows, onUnknownFlow)
                .filter(flow -> seen.add(flow.place()))
                .ifPresent(flow -> flow.steps()
                        .forEach(inner -> meaning.append("\n")
                                .append(meaning(inner, flow.place().file(), flows, onUnknownFlow, seen))));
        return meaning.toString();
    }

    private static Optional<Flow> called(NormalizedStep step, Path file, Flows flows, Runnable onUnknownFlow) {
        try {
            return FlowCalls.nameIn(step.getText()).map(name -> flows.named(name, file));
        } catch (PortholeException unknown) {
            onUnknownFlow.run();
            // Running the step tells why.
            return Optional.empty();
        }
    }
}

package dev.porthole.bdd.internal.debug;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.FlowCalls;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A scenario as its files had it at one moment.
 *
 * @param meanings what each step does: its text without the keyword, and that of the flows that it calls
 */
public record ScenarioVersion(Path file, NormalizedFeature feature, NormalizedPickle pickle, List<String> meanings) {
    public static ScenarioVersion of(Path file, NormalizedFeature feature, NormalizedPickle pickle, Flows flows) {
        return new ScenarioVersion(
                file,
                feature,
                pickle,
                pickle.steps().stream()
                        .map(step -> meaning(step, file, flows, new HashSet<>()))
                        .toList());
    }

    static String withoutKeyword(NormalizedStep step) {
        return StandaloneSteps.write(step).substring(step.getKeyword().length());
    }

    List<NormalizedStep> steps() {
        return pickle.steps();
    }

    /** Whether the other begins with the same steps, so many of them. */
    boolean beginsLike(ScenarioVersion other, int steps) {
        return other.meanings.size() >= steps && meanings.subList(0, steps).equals(other.meanings.subList(0, steps));
    }

    /** The same scenario as the files have it now. It is found by its name or, if it was renamed, by its position. */
    ScenarioVersion reread(LiveScenario live) {
        live.flows().forget();
        live.secretFinder().findIn(file);
        return live.reader()
                .read(file)
                .flatMap(now -> counterpartIn(now.scenarios()).map(found -> of(file, now, found, live.flows())))
                .orElseThrow(() -> StepPrompt.refusal(FeatureLocation.show(file) + " no longer has the scenario \""
                        + pickle.getName() + "\". Put it back, or leave it with :next."));
    }

    private Optional<NormalizedPickle> counterpartIn(List<NormalizedPickle> now) {
        List<NormalizedPickle> before = feature.scenarios();
        return atSamePosition(namesakes(before), namesakes(now))
                .or(() -> before.size() == now.size() ? atSamePosition(before, now) : Optional.empty());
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

    private static String meaning(NormalizedStep step, Path file, Flows flows, Set<FeatureLocation> seen) {
        var meaning = new StringBuilder(withoutKeyword(step));
        called(step, file, flows)
                .filter(flow -> seen.add(flow.place()))
                .ifPresent(flow -> flow.steps()
                        .forEach(inner -> meaning.append("\n")
                                .append(meaning(inner, flow.place().file(), flows, seen))));
        return meaning.toString();
    }

    private static Optional<Flow> called(NormalizedStep step, Path file, Flows flows) {
        try {
            return FlowCalls.nameIn(step.getText()).map(name -> flows.named(name, file));
        } catch (PortholeException unknown) {
            // Running the step tells why.
            return Optional.empty();
        }
    }
}

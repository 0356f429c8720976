package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.gherkin.Pickle;
import io.cucumber.plugin.event.Step;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** A parsed scenario with other steps. */
public interface NormalizedPickle extends Pickle {
    /** The function gets a step and the line of its scenario or row of examples, and gives the step's text. */
    static NormalizedPickle of(Pickle parsed, BiFunction<Integer, Step, String> wording) {
        int line = parsed.getLocation().getLine();
        List<NormalizedStep> steps = parsed.getSteps().stream()
                .map(step -> NormalizedStep.of(step, wording.apply(line, step)))
                .toList();
        return Forwarding.to(parsed, NormalizedPickle.class, Map.of("steps", steps, "getSteps", steps));
    }

    List<NormalizedStep> steps();
}

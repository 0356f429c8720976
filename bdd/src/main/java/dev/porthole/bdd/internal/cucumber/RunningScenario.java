package dev.porthole.bdd.internal.cucumber;

import io.cucumber.java.Scenario;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Result;
import io.cucumber.plugin.event.TestCase;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The steps and the error of a scenario, which Cucumber tells its plugins but not its hooks. A library cannot add a
 * plugin to a team's suite.
 */
public final class RunningScenario {
    private final List<NormalizedStep> steps;
    private final List<?> results;

    public RunningScenario(Scenario scenario) {
        Object state = field(scenario, "delegate");
        results = (List<?>) field(state, "stepResults");
        steps = ((TestCase) field(state, "testCase"))
                .getTestSteps().stream()
                        .filter(PickleStepTestStep.class::isInstance)
                        .map(step -> (io.cucumber.core.gherkin.Step) ((PickleStepTestStep) step).getStep())
                        .map(step -> NormalizedStep.of(step, step.getText()))
                        .toList();
    }

    public List<NormalizedStep> steps() {
        return steps;
    }

    /** The first error of a step or a hook so far. */
    public Optional<Throwable> error() {
        return results.stream()
                .map(result -> ((Result) result).getError())
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static Object field(Object owner, String name) {
        try {
            Field field = owner.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException e) {
            throw CucumberVersions.unsupported(e);
        }
    }
}

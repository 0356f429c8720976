package dev.porthole.bdd.internal.debug;

import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.bdd.internal.glue.StepTrace;
import dev.porthole.bdd.internal.run.Console;
import dev.porthole.bdd.internal.secrets.FeatureSecrets;
import dev.porthole.port.Secrets;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.TraceRecorder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * A scenario whose steps Cucumber has left, with its session, values and step classes still in place. All that it
 * prints is masked.
 *
 * @param stopped whether the run was interrupted
 */
public record LiveScenario(
        ScenarioContext context,
        StepInterpreter definitions,
        Flows flows,
        TraceRecorder recorder,
        PageEffects effects,
        Secrets secrets,
        Console console,
        BooleanSupplier stopped) {
    FeatureReader reader() {
        return new FeatureReader(definitions::defines);
    }

    FeatureSecrets secretFinder() {
        return new FeatureSecrets(reader(), flows, System::getenv, secrets::add);
    }

    List<NormalizedStep> parse(String steps) {
        return StandaloneSteps.parse(steps, definitions::defines);
    }

    /**
     * Runs a step as if it stood in the source, shows whether it passed, and gives its failure.
     *
     * @param line in the source; 0 for a step that was typed
     */
    Optional<Throwable> run(NormalizedStep step, Path source, int line) {
        effects.beginStep();
        recorder.beginStep(StepTrace.written(step, line));
        Optional<Throwable> failure = Optional.empty();
        try {
            context.run(step, source);
        } catch (RuntimeException | AssertionError thrown) {
            failure = Optional.of(thrown);
        }
        recorder.endStep(failure.isEmpty() ? Status.PASSED : Status.FAILED, failure.orElse(null));
        console.step(failure.isEmpty(), secrets.mask(StandaloneSteps.write(step)));
        return failure;
    }

    void say(String text) {
        console.say(secrets.mask(text));
    }

    boolean holdsSecret(String text) {
        return !secrets.mask(text).equals(text);
    }
}

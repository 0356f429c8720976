package dev.porthole.bdd.internal.run;

import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.glue.Lifecycle;
import io.cucumber.messages.types.Envelope;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.TestCaseFinished;
import io.cucumber.plugin.event.TestCaseStarted;
import io.cucumber.plugin.event.TestStepFinished;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The Cucumber plugin that tells the active run what happens. Cucumber calls it on the scenario's thread, but under one
 * lock for all workers: whatever waits for the browser belongs in the hooks.
 */
public final class RunListenerPlugin implements ConcurrentEventListener {
    private static final ThreadLocal<ScenarioRun> CURRENT = new ThreadLocal<>();

    /** The scenario on this thread, if {@code porthole run} started it. */
    public static Optional<Lifecycle> current() {
        return Optional.ofNullable(CURRENT.get());
    }

    @Override
    public void setEventPublisher(EventPublisher events) {
        Run run = Run.active().orElseThrow();
        events.registerHandlerFor(Envelope.class, run::addMessage);
        events.registerHandlerFor(TestCaseStarted.class, started -> {
            var place = new FeatureLocation(
                    Path.of(started.getTestCase().getUri()),
                    started.getTestCase().getLocation().getLine());
            CURRENT.set(new ScenarioRun(run, run.scenarioAt(place)));
        });
        events.registerHandlerFor(
                TestStepFinished.class, step -> CURRENT.get().stepFinished(step.getTestStep(), step.getResult()));
        events.registerHandlerFor(TestCaseFinished.class, finished -> {
            ScenarioRun scenario = CURRENT.get();
            CURRENT.remove();
            run.finished(scenario.outcome(), scenario.isRepaired());
        });
    }
}

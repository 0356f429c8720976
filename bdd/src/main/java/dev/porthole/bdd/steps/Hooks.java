package dev.porthole.bdd.steps;

import static java.util.Objects.requireNonNull;

import dev.porthole.Browser;
import dev.porthole.bdd.internal.glue.ExternalSuiteLifecycle;
import dev.porthole.bdd.internal.glue.Lifecycle;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.run.RunListenerPlugin;
import dev.porthole.shared.NotApi;
import io.cucumber.java.After;
import io.cucumber.java.AfterAll;
import io.cucumber.java.AfterStep;
import io.cucumber.java.Before;
import io.cucumber.java.BeforeStep;
import io.cucumber.java.Scenario;
import io.cucumber.java.Status;
import io.cucumber.java.Step;
import org.jspecify.annotations.Nullable;

/** Runs outside every hook of your own, so that those can use the page. */
@NotApi
public final class Hooks {
    // Not the lowest int: Cucumber's own comparisons of order have overflowed on it.
    private static final int OUTERMOST = -1_000_000;

    private final ScenarioContext context;
    private @Nullable Lifecycle lifecycle;

    public Hooks(ScenarioContext context) {
        this.context = context;
    }

    @Before(order = OUTERMOST)
    public void begin(Scenario scenario) {
        lifecycle = RunListenerPlugin.current().orElseGet(() -> new ExternalSuiteLifecycle(scenario));
        lifecycle.begin(context);
    }

    @BeforeStep(order = OUTERMOST)
    public void beginStep(Scenario scenario, Step step) {
        context.suggestions().begin(step.getKeyword(), step.getText());
        requireNonNull(lifecycle).beginStep();
    }

    @AfterStep(order = OUTERMOST)
    public void endStep() {
        requireNonNull(lifecycle).endStep();
    }

    /** The one hook that runs inside your own, which may change the page. */
    @After(order = -OUTERMOST)
    public void conclude(Scenario scenario) {
        if (scenario.getStatus() == Status.PASSED) {
            context.openBrowser().ifPresent(Browser::conclude);
        }
    }

    @After(order = OUTERMOST)
    public void end() {
        requireNonNull(lifecycle).end(context);
    }

    @AfterAll(order = OUTERMOST)
    public static void endSuite() {
        ExternalSuiteLifecycle.stop();
    }
}

package dev.porthole.bdd.steps;

import dev.porthole.Browser;
import dev.porthole.bdd.internal.glue.ExternalSuite;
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

/** Runs outside every hook of your own, so that those can use the page. */
@NotApi
public final class Hooks {
    // Not the lowest int: Cucumber's own comparisons of order have overflowed on it.
    private static final int OUTERMOST = -1_000_000;

    private final ScenarioContext context = ScenarioContext.current();

    @Before(order = OUTERMOST)
    public void begin(Scenario scenario) {
        lifecycle(scenario).begin(context);
    }

    @BeforeStep(order = OUTERMOST)
    public void beginStep(Scenario scenario) {
        context.beginStep(lifecycle(scenario).beginStep());
    }

    @AfterStep(order = OUTERMOST)
    public void endStep(Scenario scenario) {
        lifecycle(scenario).endStep();
    }

    /** The one hook that runs inside your own, which may change the page. */
    @After(order = -OUTERMOST)
    public void conclude(Scenario scenario) {
        lifecycle(scenario).afterSteps(context);
        if (scenario.getStatus() == Status.PASSED) {
            context.openBrowser().ifPresent(Browser::conclude);
        }
    }

    @After(order = OUTERMOST + 1)
    public void cleanUp() {
        context.openBrowser().ifPresent(Browser::cleanUp);
    }

    @After(order = OUTERMOST)
    public void end(Scenario scenario) {
        lifecycle(scenario).end(context);
    }

    @AfterAll(order = OUTERMOST)
    public static void endSuite() {
        ExternalSuite.stop();
    }

    private Lifecycle lifecycle(Scenario scenario) {
        return context.state(
                Lifecycle.class,
                () -> RunListenerPlugin.current().orElseGet(() -> new ExternalSuiteLifecycle(scenario)));
    }
}

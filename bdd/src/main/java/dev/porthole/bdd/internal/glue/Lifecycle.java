package dev.porthole.bdd.internal.glue;

import io.cucumber.plugin.event.Step;

/** What happens around a scenario and its steps: one way under {@code porthole run}, another in a team's own suite. */
public interface Lifecycle {
    void begin(ScenarioContext context);

    /** Returns the step that begins. Cucumber 7 does not tell its hooks. */
    Step beginStep();

    void endStep();

    /** Closes the session. */
    void end(ScenarioContext context);
}

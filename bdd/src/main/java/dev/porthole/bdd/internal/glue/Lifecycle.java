package dev.porthole.bdd.internal.glue;

import dev.porthole.bdd.internal.cucumber.NormalizedStep;

/** What happens around a scenario and its steps: one way under {@code porthole run}, another in a team's own suite. */
public interface Lifecycle {
    void begin(ScenarioContext context);

    /** Returns the step that begins. Cucumber 7 does not tell its hooks. */
    NormalizedStep beginStep();

    void endStep();

    /** Comes after the last step, passed or not, and before any hook that could change the page. */
    default void afterSteps(ScenarioContext context) {}

    /** Closes the session. */
    void end(ScenarioContext context);
}

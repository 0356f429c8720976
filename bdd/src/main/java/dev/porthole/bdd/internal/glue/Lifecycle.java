package dev.porthole.bdd.internal.glue;

/** What happens around a scenario and its steps: one way under {@code porthole run}, another in a team's own suite. */
public interface Lifecycle {
    void begin(ScenarioContext context);

    default void beginStep() {}

    default void endStep() {}

    /** Closes the session. */
    void end(ScenarioContext context);
}

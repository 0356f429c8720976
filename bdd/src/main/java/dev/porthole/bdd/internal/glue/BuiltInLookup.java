package dev.porthole.bdd.internal.glue;

import dev.porthole.bdd.internal.cucumber.ConstructorInjection;
import io.cucumber.core.backend.Lookup;

/** Makes the built-in step classes for one scenario, where there is no Cucumber to do it. */
public record BuiltInLookup(ScenarioContext context) implements Lookup {
    @Override
    public <T> T getInstance(Class<T> type) {
        return context.state(type, () -> context.asCurrent(() -> ConstructorInjection.construct(type, this)));
    }
}

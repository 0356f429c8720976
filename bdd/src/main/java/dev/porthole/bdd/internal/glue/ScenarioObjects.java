package dev.porthole.bdd.internal.glue;

import dev.porthole.bdd.internal.cucumber.ConstructorInjection;
import dev.porthole.shared.ScenarioBrowser;
import io.cucumber.core.backend.Lookup;

/** Makes one scenario's step classes, and what their constructors take, where there is no Cucumber to do it. */
public record ScenarioObjects(ScenarioContext context) implements Lookup {
    public ScenarioObjects {
        ScenarioBrowser.provideWith(() -> ScenarioContext.current()::browser);
    }

    @Override
    public <T> T getInstance(Class<T> type) {
        return context.state(type, () -> context.asCurrent(() -> ConstructorInjection.construct(type, this)));
    }
}

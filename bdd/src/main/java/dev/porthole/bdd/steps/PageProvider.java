package dev.porthole.bdd.steps;

import dev.porthole.Page;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.shared.NotApi;
import io.cucumber.picocontainer.CucumberPicoProvider;
import org.picocontainer.injectors.Provider;

/** Gives the scenario's page to step classes that name it in their constructor. */
@CucumberPicoProvider
@NotApi
public final class PageProvider implements Provider {
    public Page provide(ScenarioContext context) {
        return context.page();
    }
}

package dev.porthole.bdd.steps;

import dev.porthole.Browser;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.shared.NotApi;
import io.cucumber.picocontainer.CucumberPicoProvider;
import org.picocontainer.injectors.Provider;

/** Gives the scenario's session to step classes that name it in their constructor. */
@CucumberPicoProvider
@NotApi
public final class BrowserProvider implements Provider {
    public Browser provide(ScenarioContext context) {
        return context.browser();
    }
}

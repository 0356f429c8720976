package dev.porthole.bdd.internal.glue;

import dev.porthole.Browser;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.port.Interceptor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the runner, a team's own suite or an agent's session gives a scenario.
 *
 * @param opener opens the session, with one more interceptor if it can
 */
public record ScenarioServices(
        Function<Interceptor, Browser> opener,
        Function<String, @Nullable String> environment,
        Consumer<String> printer,
        Supplier<StepInterpreter> definitions,
        Flows flows) {}

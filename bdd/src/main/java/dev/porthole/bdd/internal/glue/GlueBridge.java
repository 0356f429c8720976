package dev.porthole.bdd.internal.glue;

import static java.util.Objects.requireNonNull;

import dev.porthole.bdd.internal.run.Run;
import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.BackendProviderService;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Joins Cucumber as a backend, for two things that it offers in no other way: the interpreter learns which step classes
 * there are and gets the scenario's own instances of them, and steps come from a class path that Cucumber cannot see.
 */
public final class GlueBridge implements BackendProviderService {
    private static final ThreadLocal<Supplier<StepInterpreter>> CURRENT = new ThreadLocal<>();

    /** The definitions of the scenario that runs on this thread, loaded when first asked for. */
    public static Supplier<StepInterpreter> definitions() {
        return requireNonNull(CURRENT.get(), "no scenario runs on this thread");
    }

    @Override
    public Backend create(Lookup lookup, Container container, Supplier<ClassLoader> loader) {
        return new Backend() {
            private final List<GlueSource> sources = new ArrayList<>();
            private @Nullable StepInterpreter interpreter;

            @Override
            public void loadGlue(Glue glue, GlueDiscoveryRequest request) {
                sources.add(new GlueSource(request, loader.get()));
                Run.active().flatMap(run -> run.steps().own()).ifPresent(own -> {
                    own.loadInto(glue, lookup, container);
                    sources.add(own);
                });
            }

            @Override
            public void buildWorld() {
                CURRENT.set(() -> {
                    if (interpreter == null) {
                        interpreter = StepInterpreter.of(sources, lookup);
                    }
                    return interpreter;
                });
            }

            @Override
            public void disposeWorld() {
                CURRENT.remove();
            }
        };
    }
}

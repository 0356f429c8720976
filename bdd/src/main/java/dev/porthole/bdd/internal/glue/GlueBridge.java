package dev.porthole.bdd.internal.glue;

import static java.util.Objects.requireNonNull;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.cucumber.CollectedGlue;
import dev.porthole.bdd.internal.cucumber.ConstructorInjection;
import dev.porthole.bdd.internal.cucumber.GlueRequests;
import dev.porthole.bdd.internal.run.Run;
import dev.porthole.bdd.internal.run.StepLibrary;
import dev.porthole.shared.ScenarioBrowser;
import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.BackendProviderService;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.Snippet;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Joins Cucumber as a backend, for what it offers in no other way: the interpreter learns which step classes there are
 * and gets the scenario's own instances of them, steps come from a class path that Cucumber cannot see, and the object
 * factory learns what step classes may ask it for.
 */
public final class GlueBridge implements BackendProviderService {
    private static final ThreadLocal<Bridge> CURRENT = new ThreadLocal<>();

    /** The definitions of the scenario that runs on this thread, loaded when first asked for. */
    public static Supplier<StepInterpreter> definitions() {
        return current()::interpreter;
    }

    /** The object factory of the scenario that runs on this thread. */
    static Lookup objectFactory() {
        return current().lookup;
    }

    private static Bridge current() {
        return requireNonNull(CURRENT.get(), "no scenario runs on this thread");
    }

    @Override
    public Backend create(Lookup lookup, Container container, Supplier<ClassLoader> loader) {
        ScenarioBrowser.provideWith(() -> ScenarioContext.current()::browser);
        ConstructorInjection.addTo(lookup);
        return new Bridge(lookup, container, loader);
    }

    private static final class Bridge implements Backend {
        private final Lookup lookup;
        private final Container container;
        private final Supplier<ClassLoader> loader;
        private final List<GlueSource> sources = new ArrayList<>();
        private @Nullable StepInterpreter interpreter;

        Bridge(Lookup lookup, Container container, Supplier<ClassLoader> loader) {
            this.lookup = lookup;
            this.container = container;
            this.loader = loader;
        }

        @Override
        public void loadGlue(Glue glue, GlueDiscoveryRequest request) {
            load(glue, (backend, into) -> backend.loadGlue(into, request));
        }

        @Override
        @SuppressWarnings("deprecation") // Cucumber 7 calls this one.
        public void loadGlue(Glue glue, List<URI> paths) {
            load(glue, GlueRequests.ofPaths(paths));
        }

        private void load(Glue glue, BiConsumer<Backend, Glue> request) {
            List.of(World.class, Page.class, Browser.class).forEach(container::addClass);
            Optional<StepLibrary> library = Run.active().map(Run::steps);
            Optional<GlueSource> own = library.flatMap(StepLibrary::own);
            own.ifPresent(steps -> steps.loadInto(glue, lookup, container));
            var requested = new GlueSource(request, loader.get(), List.of());
            if (library.isPresent() && own.isEmpty()) {
                FallbackDefinition.addWithoutRivals(
                        glue, include(requested, library.get().groups()));
                return;
            }
            var found = new CollectedGlue();
            Stream.concat(Stream.of(requested), own.stream())
                    .forEach(source -> source.loadInto(found, GlueSource.NO_INSTANCES, type -> true));
            // A team's own suite may have Porthole on its class path, and none of its steps in the glue.
            boolean hasBuiltIns =
                    found.steps().stream().anyMatch(step -> StepGroup.of(step).isPresent());
            List<StepGroup> all = hasBuiltIns ? List.of(StepGroup.values()) : List.of();
            List<YieldingDefinition> yielding =
                    include(requested, library.map(StepLibrary::groups).orElse(all));
            own.ifPresent(sources::add);
            if (hasBuiltIns || library.isPresent()) {
                FallbackDefinition.addBehind(found, glue, yielding);
            }
        }

        /** Gives the interpreter the source and these groups' yielding steps, and returns those. */
        private List<YieldingDefinition> include(GlueSource source, List<StepGroup> groups) {
            sources.add(new GlueSource(source.request(), source.loader(), groups));
            List<YieldingDefinition> yielding = YieldingDefinition.of(groups, lookup);
            yielding.forEach(step -> container.addClass(step.method().getDeclaringClass()));
            return yielding;
        }

        StepInterpreter interpreter() {
            if (interpreter == null) {
                interpreter = StepInterpreter.of(sources, lookup);
            }
            return interpreter;
        }

        @Override
        public void buildWorld() {
            CURRENT.set(this);
        }

        @Override
        public void disposeWorld() {
            CURRENT.remove();
            ScenarioContext.endCurrent();
        }

        /** Abstract in Cucumber 7. */
        @Override
        public @Nullable Snippet getSnippet() {
            return null;
        }
    }
}

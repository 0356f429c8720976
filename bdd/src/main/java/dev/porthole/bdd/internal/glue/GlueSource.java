package dev.porthole.bdd.internal.glue;

import dev.porthole.bdd.internal.cucumber.GlueRequests;
import dev.porthole.bdd.steps.Hooks;
import dev.porthole.bdd.steps.ParameterTypes;
import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.Lookup;
import io.cucumber.java.JavaBackendProviderService;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Where step classes are, and the class loader that has them.
 *
 * @param groups the built-in groups among them
 */
public record GlueSource(BiConsumer<Backend, Glue> request, ClassLoader loader, List<StepGroup> groups) {
    /** For definitions that are matched and never run. */
    public static final Lookup NO_INSTANCES = new Lookup() {
        @Override
        public <T> T getInstance(Class<T> type) {
            throw new IllegalStateException("These definitions are for matching only");
        }
    };

    /** The names of the classes that Cucumber needs for these groups. Naming them spares it a search of the jars. */
    public static List<String> classNames(List<StepGroup> groups) {
        return Stream.concat(
                        Stream.of(Hooks.class, ParameterTypes.class),
                        groups.stream().map(StepGroup::steps))
                .map(Class::getName)
                .toList();
    }

    public static GlueSource builtIn(List<StepGroup> groups) {
        return new GlueSource(
                GlueRequests.of(List.of(), classNames(groups)), ScenarioContext.class.getClassLoader(), groups);
    }

    public static GlueSource packages(List<String> names, ClassLoader loader) {
        return new GlueSource(GlueRequests.of(names, List.of()), loader, List.of());
    }

    public void loadInto(Glue glue, Lookup lookup, Container container) {
        request.accept(new JavaBackendProviderService().create(lookup, container, () -> loader), glue);
    }

    public StepInterpreter load(Lookup lookup) {
        return StepInterpreter.of(List.of(this), lookup);
    }
}

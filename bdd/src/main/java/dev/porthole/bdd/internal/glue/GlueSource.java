package dev.porthole.bdd.internal.glue;

import dev.porthole.bdd.internal.cucumber.GlueRequests;
import dev.porthole.bdd.steps.BrowserProvider;
import dev.porthole.bdd.steps.Hooks;
import dev.porthole.bdd.steps.PageProvider;
import dev.porthole.bdd.steps.ParameterTypes;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import io.cucumber.java.JavaBackendProviderService;
import java.util.List;
import java.util.stream.Stream;

/** Where step classes are, and the class loader that has them. */
public record GlueSource(GlueDiscoveryRequest request, ClassLoader loader) {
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
                        Stream.of(Hooks.class, ParameterTypes.class, PageProvider.class, BrowserProvider.class),
                        groups.stream().map(StepGroup::steps))
                .map(Class::getName)
                .toList();
    }

    public static GlueSource builtIn(List<StepGroup> groups) {
        return new GlueSource(GlueRequests.of(List.of(), classNames(groups)), ScenarioContext.class.getClassLoader());
    }

    public static GlueSource packages(List<String> names, ClassLoader loader) {
        return new GlueSource(GlueRequests.of(names, List.of()), loader);
    }

    public void loadInto(Glue glue, Lookup lookup, Container container) {
        new JavaBackendProviderService().create(lookup, container, () -> loader).loadGlue(glue, request);
    }

    public StepInterpreter load(Lookup lookup) {
        return StepInterpreter.of(List.of(this), lookup);
    }
}

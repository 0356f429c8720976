package dev.porthole.bdd.internal.glue;

import dev.porthole.bdd.steps.BrowserProvider;
import dev.porthole.bdd.steps.Hooks;
import dev.porthole.bdd.steps.PageProvider;
import dev.porthole.bdd.steps.ParameterTypes;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.ObjectFactory;
import io.cucumber.core.backend.Options;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import io.cucumber.core.backend.discovery.GlueDiscoverySelector;
import io.cucumber.core.feature.GluePath;
import io.cucumber.java.JavaBackendProviderService;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        return of(
                classNames(groups).stream().map(GlueDiscoverySelector::selectClass),
                ScenarioContext.class.getClassLoader());
    }

    public static GlueSource packages(List<String> names, ClassLoader loader) {
        return of(names.stream().map(name -> GlueDiscoverySelector.selectUri(GluePath.parse(name))), loader);
    }

    private static GlueSource of(Stream<? extends GlueDiscoverySelector> selectors, ClassLoader loader) {
        var request = GlueDiscoveryRequest.builder()
                .selectors(selectors.toList())
                .options(new NoHints())
                .build();
        return new GlueSource(request, loader);
    }

    public void loadInto(Glue glue, Lookup lookup, Container container) {
        new JavaBackendProviderService().create(lookup, container, () -> loader).loadGlue(glue, request);
    }

    public StepInterpreter load(Lookup lookup) {
        return StepInterpreter.of(List.of(this), lookup);
    }

    private static final class NoHints implements Options {
        @Override
        public @Nullable Class<? extends ObjectFactory> getObjectFactoryClass() {
            return null;
        }

        @Override
        public boolean isGlueHintEnabled() {
            return false;
        }

        @Override
        public Duration getGlueHintThreshold() {
            return Duration.ZERO;
        }
    }
}

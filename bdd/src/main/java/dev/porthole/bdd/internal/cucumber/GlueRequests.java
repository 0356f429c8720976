package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.backend.ObjectFactory;
import io.cucumber.core.backend.Options;
import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import io.cucumber.core.backend.discovery.GlueDiscoverySelector;
import io.cucumber.core.feature.GluePath;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells Cucumber where to find step classes. */
public final class GlueRequests {
    private GlueRequests() {}

    public static GlueDiscoveryRequest forClasses(List<String> names) {
        return of(names.stream().map(GlueDiscoverySelector::selectClass));
    }

    public static GlueDiscoveryRequest forPackages(List<String> names) {
        return of(names.stream().map(name -> GlueDiscoverySelector.selectUri(GluePath.parse(name))));
    }

    private static GlueDiscoveryRequest of(Stream<? extends GlueDiscoverySelector> selectors) {
        return GlueDiscoveryRequest.builder()
                .selectors(selectors.toList())
                .options(new NoHints())
                .build();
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

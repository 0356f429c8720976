package dev.porthole.bdd.internal.cucumber;

import dev.porthole.bdd.internal.run.Run;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParser;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** Hands Cucumber the features that a run has read already. Outside a run it is Cucumber's own parser. */
public final class ParsedFeatures implements FeatureParser {
    private final FeatureParser standard = new GherkinMessagesFeatureParser();

    @Override
    public Optional<Feature> parse(URI path, InputStream source, Supplier<UUID> ids) throws IOException {
        Optional<Feature> parsed = Run.active().flatMap(run -> run.featureAt(path));
        return parsed.isPresent() ? parsed : standard.parse(path, source, ids);
    }

    @Override
    @Deprecated
    public Optional<Feature> parse(URI path, String source, Supplier<UUID> ids) {
        return standard.parse(path, source, ids);
    }

    /** Cucumber takes the parser with the greatest version. */
    @Override
    public String version() {
        return standard.version() + "-porthole";
    }
}

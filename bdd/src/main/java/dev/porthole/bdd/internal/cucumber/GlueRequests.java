package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.feature.GluePath;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import java.net.URI;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Tells one of Cucumber's backends where to find step classes. */
public final class GlueRequests {
    private GlueRequests() {}

    /** Cucumber 7 knows only packages, so there a class stands for its whole package. */
    public static BiConsumer<Backend, Glue> of(List<String> packages, List<String> classes) {
        if (CucumberVersions.IS_7) {
            Stream<String> ofClasses = classes.stream().map(name -> name.substring(0, name.lastIndexOf('.')));
            return ofPaths(Stream.concat(packages.stream(), ofClasses)
                    .distinct()
                    .map(GluePath::parse)
                    .toList());
        }
        var options = new RuntimeOptionsBuilder().setGlueHintEnabled(false);
        packages.stream().map(GluePath::parse).forEach(options::addGlue);
        classes.forEach(options::addGlueClass);
        return (backend, glue) -> backend.loadGlue(glue, options.build().getGlueDiscoveryRequest());
    }

    @SuppressWarnings("deprecation") // Cucumber 7 has no other.
    public static BiConsumer<Backend, Glue> ofPaths(List<URI> paths) {
        return (backend, glue) -> backend.loadGlue(glue, paths);
    }
}

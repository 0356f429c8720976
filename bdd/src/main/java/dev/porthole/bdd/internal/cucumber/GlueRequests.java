package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.backend.discovery.GlueDiscoveryRequest;
import io.cucumber.core.feature.GluePath;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import java.util.List;

/** Tells Cucumber where to find step classes. */
public final class GlueRequests {
    private GlueRequests() {}

    public static GlueDiscoveryRequest of(List<String> packages, List<String> classes) {
        var options = new RuntimeOptionsBuilder().setGlueHintEnabled(false);
        packages.stream().map(GluePath::parse).forEach(options::addGlue);
        classes.forEach(options::addGlueClass);
        return options.build().getGlueDiscoveryRequest();
    }
}

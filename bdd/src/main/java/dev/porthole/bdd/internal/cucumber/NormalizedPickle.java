package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.plugin.event.Location;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A parsed scenario with other steps. */
public record NormalizedPickle(Pickle parsed, List<NormalizedStep> steps) implements Pickle {
    @Override
    public List<Step> getSteps() {
        return Collections.unmodifiableList(steps);
    }

    @Override
    public String getKeyword() {
        return parsed.getKeyword();
    }

    @Override
    public String getLanguage() {
        return parsed.getLanguage();
    }

    @Override
    public String getName() {
        return parsed.getName();
    }

    @Override
    public Location getLocation() {
        return parsed.getLocation();
    }

    @Override
    public Location getScenarioLocation() {
        return parsed.getScenarioLocation();
    }

    @Override
    public Optional<Location> getRuleLocation() {
        return parsed.getRuleLocation();
    }

    @Override
    public Optional<Location> getFeatureLocation() {
        return parsed.getFeatureLocation();
    }

    @Override
    public Optional<Location> getExamplesLocation() {
        return parsed.getExamplesLocation();
    }

    @Override
    public List<String> getTags() {
        return parsed.getTags();
    }

    @Override
    public URI getUri() {
        return parsed.getUri();
    }

    @Override
    public String getId() {
        return parsed.getId();
    }
}

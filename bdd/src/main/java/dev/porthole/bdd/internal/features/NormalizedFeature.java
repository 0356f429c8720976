package dev.porthole.bdd.internal.features;

import static java.util.Objects.requireNonNull;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.plugin.event.Location;
import io.cucumber.plugin.event.Node;
import java.net.URI;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A parsed feature whose steps have the wording that matches. */
public final class NormalizedFeature implements Feature {
    // Spelled out, because the inherited Node.Feature hides the import.
    private final io.cucumber.core.gherkin.Feature parsed;
    private final Map<String, NormalizedPickle> scenarios = new LinkedHashMap<>();
    private final FeatureAstIndex index;

    NormalizedFeature(io.cucumber.core.gherkin.Feature parsed, FeatureAstIndex index, StepTextResolver wording) {
        this.index = index;
        this.parsed = parsed;
        for (Pickle pickle : parsed.getPickles()) {
            var steps = pickle.getSteps().stream()
                    .map(step -> new NormalizedStep(step, wording.of(pickle, step)))
                    .toList();
            scenarios.put(pickle.getId(), new NormalizedPickle(pickle, steps));
        }
    }

    /** The scenarios, with one for each row of an outline. */
    public List<NormalizedPickle> scenarios() {
        return List.copyOf(scenarios.values());
    }

    /** The values of each row of examples, by heading. */
    public Collection<Map<String, String>> exampleRows() {
        return index.rows();
    }

    @Override
    public Pickle getPickleAt(Node node) {
        return requireNonNull(scenarios.get(parsed.getPickleAt(node).getId()));
    }

    @Override
    public List<Pickle> getPickles() {
        return List.copyOf(scenarios.values());
    }

    @Override
    public String getSource() {
        return parsed.getSource();
    }

    @Override
    public Iterable<?> getParseEvents() {
        return parsed.getParseEvents();
    }

    @Override
    public URI getUri() {
        return parsed.getUri();
    }

    @Override
    public Location getLocation() {
        return parsed.getLocation();
    }

    @Override
    public Optional<String> getKeyword() {
        return parsed.getKeyword();
    }

    @Override
    public Optional<String> getName() {
        return parsed.getName();
    }

    @Override
    public Optional<Node> getParent() {
        return parsed.getParent();
    }

    @Override
    public Collection<Node> elements() {
        return parsed.elements();
    }
}

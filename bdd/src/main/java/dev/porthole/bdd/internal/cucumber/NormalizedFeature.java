package dev.porthole.bdd.internal.cucumber;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import io.cucumber.plugin.event.Location;
import io.cucumber.plugin.event.Node;
import io.cucumber.plugin.event.Step;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A parsed feature whose steps have the wording that matches. */
public final class NormalizedFeature implements Feature {
    // Spelled out, because the inherited Node.Feature hides the import.
    private final io.cucumber.core.gherkin.Feature parsed;
    private final Map<String, NormalizedPickle> scenarios = new LinkedHashMap<>();

    private NormalizedFeature(io.cucumber.core.gherkin.Feature parsed, BiFunction<Integer, Step, String> wording) {
        this.parsed = parsed;
        for (Pickle pickle : parsed.getPickles()) {
            var steps = pickle.getSteps().stream()
                    .map(step -> new NormalizedStep(
                            step, wording.apply(pickle.getLocation().getLine(), step)))
                    .toList();
            scenarios.put(pickle.getId(), new NormalizedPickle(pickle, steps));
        }
    }

    /** The feature as it is written, unless the source holds none. A syntax error fails with the explanation. */
    public static Optional<NormalizedFeature> parse(URI uri, String source, Supplier<String> explanation) {
        try {
            return new GherkinMessagesFeatureParser()
                    .parse(uri, new ByteArrayInputStream(source.getBytes(UTF_8)), UUID::randomUUID)
                    .map(parsed -> new NormalizedFeature(parsed, (line, step) -> step.getText()));
        } catch (FeatureParserException bad) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, explanation.get(), bad);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The function gets a step and the line of its scenario or row of examples, and gives the step's text. */
    public NormalizedFeature reworded(BiFunction<Integer, Step, String> wording) {
        return new NormalizedFeature(parsed, wording);
    }

    /** The scenarios, with one for each row of an outline. */
    public List<NormalizedPickle> scenarios() {
        return List.copyOf(scenarios.values());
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

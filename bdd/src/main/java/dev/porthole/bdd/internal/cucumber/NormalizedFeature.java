package dev.porthole.bdd.internal.cucumber;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import io.cucumber.plugin.event.Node;
import io.cucumber.plugin.event.Step;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A parsed feature whose steps have the wording that matches. */
public interface NormalizedFeature extends Feature {
    /** The feature as it is written, unless the source holds none. A syntax error fails with the explanation. */
    static Optional<NormalizedFeature> parse(URI uri, String source, Supplier<String> explanation) {
        try {
            return new GherkinMessagesFeatureParser()
                    .parse(uri, new ByteArrayInputStream(source.getBytes(UTF_8)), UUID::randomUUID)
                    .map(parsed -> of(parsed, (line, step) -> step.getText()));
        } catch (FeatureParserException bad) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, explanation.get(), bad);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // The type is spelled out, because the inherited Node.Feature hides the import.
    private static NormalizedFeature of(
            io.cucumber.core.gherkin.Feature parsed, BiFunction<Integer, Step, String> wording) {
        List<NormalizedPickle> scenarios = parsed.getPickles().stream()
                .map(pickle -> NormalizedPickle.of(pickle, wording))
                .toList();
        return Forwarding.to(
                parsed,
                NormalizedFeature.class,
                Map.of("parsed", parsed, "scenarios", scenarios, "getPickles", scenarios));
    }

    io.cucumber.core.gherkin.Feature parsed();

    /** The scenarios, with one for each row of an outline. */
    List<NormalizedPickle> scenarios();

    /** The wording is as {@link NormalizedPickle#of} takes it. */
    default NormalizedFeature reworded(BiFunction<Integer, Step, String> wording) {
        return of(parsed(), wording);
    }

    @Override
    default Pickle getPickleAt(Node node) {
        return scenarios().get(parsed().getPickles().indexOf(parsed().getPickleAt(node)));
    }
}

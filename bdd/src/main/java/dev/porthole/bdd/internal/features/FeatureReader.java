package dev.porthole.bdd.internal.features;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.TextFileReader;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/** Reads a feature as a person saved it. */
public final class FeatureReader {
    private static final int LARGEST = 4 * 1024 * 1024;

    private final Predicate<String> isDefined;

    /** The predicate says whether some step definition matches a sentence. Clean features never ask it. */
    public FeatureReader(Predicate<String> isDefined) {
        this.isDefined = isDefined;
    }

    public static String textOf(Path file) {
        return TextFileReader.read(file, LARGEST);
    }

    /**
     * The feature, unless the file holds none.
     *
     * @throws PortholeException with the file and line of every fault
     */
    public Optional<NormalizedFeature> read(Path file) {
        return read(file, textOf(file));
    }

    public Optional<NormalizedFeature> read(Path file, String text) {
        String source = GherkinWhitespaceFixer.mend(text);
        FormatVersionComment.refuseUnknown(file, source);
        Optional<Feature> parsed;
        try {
            parsed = new GherkinMessagesFeatureParser()
                    .parse(
                            file.toAbsolutePath().normalize().toUri(),
                            new ByteArrayInputStream(source.getBytes(UTF_8)),
                            UUID::randomUUID);
        } catch (FeatureParserException bad) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, SyntaxErrors.explain(file, source), bad);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return parsed.map(feature -> {
            var outline = new FeatureAstIndex(feature);
            SkippedStepDetector.refuse(file, source, outline, isDefined);
            return new NormalizedFeature(feature, outline, new StepTextResolver(file, outline, isDefined));
        });
    }
}

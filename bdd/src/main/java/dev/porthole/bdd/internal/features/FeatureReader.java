package dev.porthole.bdd.internal.features;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.shared.TextFileReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/**
 * Reads a feature as a person saved it.
 *
 * @param isDefined whether some step definition matches a sentence; clean features never ask it
 * @param mask given the message of a fault and the file's text, gives the message to report
 */
public record FeatureReader(Predicate<String> isDefined, BinaryOperator<String> mask) {
    private static final int LARGEST = 4 * 1024 * 1024;

    /** For a caller that masks the faults itself. */
    public FeatureReader(Predicate<String> isDefined) {
        this(isDefined, (message, text) -> message);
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
        try {
            return parse(file, text);
        } catch (PortholeException fault) {
            String message = String.valueOf(fault.getMessage());
            String masked = mask.apply(message, text);
            throw masked.equals(message) ? fault : new PortholeException(fault.code(), masked);
        }
    }

    private Optional<NormalizedFeature> parse(Path file, String text) {
        String source = GherkinWhitespaceFixer.mend(text);
        FormatVersionComment.refuseUnknown(file, source);
        URI uri = file.toAbsolutePath().normalize().toUri();
        return NormalizedFeature.parse(uri, source, () -> SyntaxErrors.explain(file, source))
                .map(feature -> {
                    var outline = new FeatureAstIndex(feature);
                    SkippedStepDetector.refuse(file, source, outline, isDefined);
                    return feature.reworded(new StepTextResolver(file, outline, isDefined)::of);
                });
    }
}

package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A run's parsed features, under the file names by which Cucumber will ask for them. */
final class ParsedFeatureCache implements AutoCloseable {
    private final Map<URI, NormalizedFeature> features = new ConcurrentHashMap<>();
    private final Map<Path, Path> standIns = new HashMap<>();

    void put(Path file, NormalizedFeature feature) {
        features.put(selectable(file).toUri(), feature);
    }

    Optional<NormalizedFeature> at(URI location) {
        return Optional.ofNullable(features.get(location));
    }

    /**
     * Cucumber passes over {@code CART.FEATURE}, and takes a path as text, which loses its accents where no locale is
     * set. An empty file with a plain name stands in for those.
     */
    Path selectable(Path file) {
        return file.toString().matches("\\p{ASCII}*\\.feature")
                ? file
                : standIns.computeIfAbsent(file, unused -> emptyFeature());
    }

    private static Path emptyFeature() {
        try {
            return Files.createTempFile("porthole-", ".feature");
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot write a temporary file: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        standIns.values().forEach(file -> file.toFile().delete());
    }
}

package dev.porthole.bdd.internal.features;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A run has one set of settings, so features under another {@code porthole.properties} are another run's. */
public final class ProjectBoundaries {
    private ProjectBoundaries() {}

    /** The directory of the nearest settings file at or above the path. */
    public static Optional<Path> of(Path path) {
        return Stream.iterate(path.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .filter(directory -> Files.isRegularFile(directory.resolve("porthole.properties")))
                .findFirst();
    }

    /** Refuses paths under several settings files. */
    public static void requireOne(Collection<Path> paths) {
        List<String> projects = paths.stream()
                .flatMap(path -> of(path).stream())
                .distinct()
                .map(FeatureLocation::show)
                .toList();
        if (projects.size() > 1) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    String.join(" and ", projects)
                            + " each have their own porthole.properties. Run them one at a time.");
        }
    }
}

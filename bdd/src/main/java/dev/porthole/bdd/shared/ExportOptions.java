package dev.porthole.bdd.shared;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * What to export. Steps count from 1, as they stand in the untrimmed export.
 *
 * @param directory the feature's, from which files are named. Without one their paths are absolute
 * @param allSessions whether each session becomes a scenario, and not only the last
 */
public record ExportOptions(
        Optional<Path> directory,
        boolean allSessions,
        Optional<Integer> from,
        Optional<Integer> to,
        Set<Integer> omitted) {
    /** The whole of the last session. */
    public static final ExportOptions PLAIN =
            new ExportOptions(Optional.empty(), false, Optional.empty(), Optional.empty(), Set.of());

    public boolean trims() {
        return from.isPresent() || to.isPresent() || !omitted.isEmpty();
    }
}

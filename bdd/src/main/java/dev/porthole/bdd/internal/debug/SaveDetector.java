package dev.porthole.bdd.internal.debug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Tells when one of some files has been saved. It polls, because the JDK's own watcher takes seconds on macOS. */
final class SaveDetector {
    private Map<Path, String> known = Map.of();
    private Map<Path, String> latest = Map.of();

    /** Only later saves of these files count. */
    synchronized void watch(Collection<Path> files) {
        Map<Path, String> stamps = new HashMap<>();
        files.forEach(file -> stamps.put(file, stamp(file).orElse("")));
        known = stamps;
    }

    /** True once the files have changed, and are the same at two calls in a row: an editor may write in pieces. */
    synchronized boolean wasSaved() {
        Map<Path, String> before = latest;
        latest = new HashMap<>(known);
        latest.replaceAll((file, old) -> stamp(file).orElse(old));
        return !latest.equals(known) && latest.equals(before);
    }

    /** None while the file is missing or empty, as it is in the middle of a save. */
    private static Optional<String> stamp(Path file) {
        try {
            var now = Files.readAttributes(file, BasicFileAttributes.class);
            return now.size() == 0 ? Optional.empty() : Optional.of(now.lastModifiedTime() + " " + now.size());
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}

package dev.porthole.bdd.internal.debug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Tells when one of some files has been saved. It polls, because the JDK's own watcher takes seconds on macOS. */
final class SaveDetector {
    private final List<Path> files;
    private List<String> known;
    private List<String> latest;

    SaveDetector(Collection<Path> files) {
        this.files = List.copyOf(files);
        this.known = stamps();
        this.latest = known;
    }

    /** True once the files have changed, and are the same at two calls in a row: an editor may write in pieces. */
    synchronized boolean wasSaved() {
        List<String> before = latest;
        latest = stamps();
        return !latest.equals(known) && latest.equals(before);
    }

    /** Only later saves count. */
    synchronized void reset() {
        known = stamps();
    }

    private List<String> stamps() {
        return files.stream().map(SaveDetector::stamp).toList();
    }

    private static String stamp(Path file) {
        try {
            return Files.getLastModifiedTime(file) + " " + Files.size(file);
        } catch (IOException missing) {
            return "";
        }
    }
}

package dev.porthole.engine.shared;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Deletes a directory with all that it holds. A link is deleted, never followed, and a missing directory is no fault. */
public final class Directories {
    private Directories() {}

    /** Deletes what it can, and then throws the first failure. */
    public static void delete(Path directory) throws IOException {
        List<IOException> failures = deleteTree(directory, directory);
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
    }

    /** Deletes what it can. */
    public static void tryDelete(Path directory) {
        deleteTree(directory, directory);
    }

    /** Deletes what it can, but the file {@code last} only once all else in its directory has gone. */
    public static void tryDelete(Path directory, Path last) {
        deleteTree(directory, last);
    }

    private static List<IOException> deleteTree(Path path, Path last) {
        List<IOException> failures = new ArrayList<>();
        try {
            for (Path entry : entriesOf(path, last)) {
                if (!entry.equals(last) || entriesOf(path, last).size() == 1) {
                    failures.addAll(deleteTree(entry, last));
                }
            }
            // The first also deletes a read-only file on Windows, and the second says why it cannot.
            if (!path.toFile().delete()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            failures.add(e);
        }
        return failures;
    }

    private static List<Path> entriesOf(Path path, Path last) throws IOException {
        if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.sorted(Comparator.comparing(last::equals)).toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}

package dev.porthole.engine.shared;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Copies and deletes directories. Deleting never follows a link, and a missing directory is no fault. */
public final class Directories {
    private Directories() {}

    /** Copies a file, or all files below a directory, over earlier copies. */
    public static void copy(Path source, Path target) throws IOException {
        Path root = source.toRealPath();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(root.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** The same for a folder of a jar, such as {@code driver/package/}. */
    public static void unpack(JarURLConnection source, String folder, Path target) throws IOException {
        Path root = target.toAbsolutePath().normalize();
        source.setUseCaches(false);
        try (JarFile jar = source.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.isDirectory() || !entry.getName().startsWith(folder)) {
                    continue;
                }
                Path file =
                        root.resolve(entry.getName().substring(folder.length())).normalize();
                if (!file.startsWith(root)) {
                    throw new IOException(entry.getName() + " leads out of its directory");
                }
                Files.createDirectories(file.getParent());
                try (InputStream content = jar.getInputStream(entry)) {
                    Files.copy(content, file, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
    }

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

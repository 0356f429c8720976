package dev.porthole.bdd.internal.features;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Finds files below a directory, but not in hidden directories, nor in what builds and package managers leave. */
public final class FeatureFiles {
    private FeatureFiles() {}

    public static boolean isFeature(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".feature");
    }

    /** The features, in the order of their paths. */
    public static List<Path> below(Path directory) {
        return below(directory, FeatureFiles::isFeature);
    }

    public static List<Path> below(Path directory, Predicate<Path> wanted) {
        List<Path> found = new ArrayList<>();
        var finder = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return !inner.equals(directory) && isLeftOut(inner)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (wanted.test(file) && !isLeftOut(file)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException || isLeftOut(file) || !Files.exists(file)) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        };
        try {
            Files.walkFileTree(directory, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR, "Cannot read " + e.getMessage() + ". Check its permissions.", e);
        }
        return found.stream().sorted().toList();
    }

    private static boolean isLeftOut(Path path) {
        String name = String.valueOf(path.getFileName());
        boolean isBuildOutput = (name.equals("target") && Files.exists(path.resolveSibling("pom.xml")))
                || (name.equals("build") && Files.isDirectory(path.resolve("classes")));
        return name.startsWith(".") || name.equals("node_modules") || isBuildOutput;
    }
}

package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.features.FeatureFiles;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.shared.ClosestWord;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A {@code PATH} or {@code PATH:LINE} argument. No lines means the whole path. */
public record Selector(Path path, List<Integer> lines) {
    private static final Pattern WITH_LINES = Pattern.compile("(.+?)((?::\\d{1,9})+)", Pattern.DOTALL);

    /** Never empty. */
    public static List<Selector> parseAll(List<String> arguments) {
        if (arguments.isEmpty()) {
            return List.of(parse(Files.isDirectory(Path.of("features")) ? "features" : "."));
        }
        return arguments.stream().map(Selector::parse).toList();
    }

    private static Selector parse(String argument) {
        Matcher withLines = WITH_LINES.matcher(argument);
        if (!withLines.matches()) {
            return new Selector(existing(argument), List.of());
        }
        Path file = existing(withLines.group(1));
        if (Files.isDirectory(file)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, argument + ": a directory has no lines. Name a feature file.");
        }
        return new Selector(
                file,
                Stream.of(withLines.group(2).substring(1).split(":"))
                        .map(Integer::valueOf)
                        .toList());
    }

    private static Path existing(String name) {
        Path path;
        try {
            path = Path.of(name).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    name + " is no path here. If it has accents, use a UTF-8 locale, such as LC_ALL=C.UTF-8.",
                    e);
        }
        if (!Files.exists(path)) {
            throw new PortholeException(ErrorCode.FILE_ERROR, "There is no " + name + "." + nearest(path));
        }
        if (!Files.isDirectory(path) && !FeatureFiles.isFeature(path)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, name + " is no feature file. A feature's name ends in .feature.");
        }
        return path;
    }

    private static String nearest(Path missing) {
        String[] siblings = missing.resolveSibling(".")
                .toFile()
                .list((directory, name) -> !name.startsWith(".")
                        && (name.endsWith(".feature") || new File(directory, name).isDirectory()));
        if (siblings == null || siblings.length == 0) {
            return " Give a feature file, or a directory of them.";
        }
        String name = ClosestWord.of(String.valueOf(missing.getFileName()), List.of(siblings));
        return " Did you mean " + FeatureLocation.show(missing.resolveSibling(name)) + "?";
    }

    public static List<Path> directories(List<Selector> selectors) {
        return selectors.stream().map(Selector::path).filter(Files::isDirectory).toList();
    }
}

package dev.porthole.bdd.internal.export;

import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.grammar.Quoted;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the names of the files that a built-in sentence reads or writes, which count from the step's feature. */
final class FileNames {
    private static final Pattern QUOTED = Pattern.compile("^((?:I )?(?:try to )?(?:(?:attach|drop) the file"
            + "|(?:save|load) the signed-in state (?:as|from)|requests to " + Quoted.PATTERN
            + " are answered with the file) )(" + Quoted.PATTERN + ")");
    private static final Pattern WITH_TABLE = Pattern.compile("(?:I )?(?:try to )?attach these files to ");
    private static final Pattern CELL = Pattern.compile("(?m)^( *\\| )(.*)(?= \\|$)");

    private FileNames() {}

    static String absolute(String step, Path directory) {
        return rewritten(step, file -> {
            Path absolute = directory.toAbsolutePath().resolve(file).normalize();
            // What does not exist is a name with a variable in it.
            return Files.exists(absolute) ? absolute : file;
        });
    }

    static String relative(String step, Path directory) {
        return rewritten(
                step, file -> Objects.equals(file.getRoot(), directory.getRoot()) ? directory.relativize(file) : file);
    }

    private static String rewritten(String step, UnaryOperator<Path> change) {
        if (WITH_TABLE.matcher(step).lookingAt()) {
            return CELL.matcher(step).replaceAll(cell -> {
                String name = cell.group(2).replaceAll("\\\\([\\\\|])", "$1");
                return Matcher.quoteReplacement(cell.group(1) + StandaloneSteps.cell(changed(name, change)));
            });
        }
        return QUOTED.matcher(step)
                .replaceFirst(found -> Matcher.quoteReplacement(
                        found.group(1) + Quoted.write(changed(Quoted.read(found.group(2)), change))));
    }

    private static String changed(String name, UnaryOperator<Path> change) {
        try {
            return change.apply(Path.of(name)).toString().replace(File.separatorChar, '/');
        } catch (InvalidPathException noPathHere) {
            return name;
        }
    }
}

package dev.porthole.audit.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The stored picture that a check compares with.
 *
 * @param ownFile where this browser writes it, which differs from {@code file} if another browser drew that
 */
public record Baseline(String name, Path file, Path ownFile) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._()-]{0,99}");

    /** Takes the first of the subdirectories that has the picture, else the first of all, which is the browser's own. */
    public static Baseline find(Path directory, List<String> renderings, String name) {
        List<Path> files = renderings.stream()
                .map(rendering -> directory.resolve(rendering).resolve(name + ".png"))
                .toList();
        return new Baseline(
                name, files.stream().filter(Files::exists).findFirst().orElse(files.get(0)), files.get(0));
    }

    /** The name becomes a file's, on every platform, inside the baselines' directory. */
    public static void checkName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "\"" + name + "\" cannot name a baseline. Start with a letter or digit, and use at most 100"
                            + " letters, digits, spaces, dots, hyphens, underscores and round brackets.");
        }
    }

    /** What to do when the page no longer looks like it. */
    String advice() {
        return file.equals(ownFile)
                ? "If the change is meant, --update-baselines rewrites " + file
                : "The full browser may have drawn " + file + ", and this is the headless shell, which draws text"
                        + " differently. Set browser=chromium, or write the shell's own with --update-baselines.";
    }

    boolean exists() {
        return Files.exists(file);
    }

    Pixels read() {
        try {
            Png png = Png.decode(Files.readAllBytes(file));
            if (!png.version().equals(Png.VERSION)) {
                throw new IOException("its format version is " + png.version() + ", not " + Png.VERSION);
            }
            return png.pixels();
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    "Cannot read the baseline " + file + " as a PNG: " + e.getMessage()
                            + ". Restore it, or write it again with --update-baselines.",
                    e);
        }
    }

    void write(Pixels pixels) {
        Png.encode(pixels).saveTo(ownFile);
    }
}

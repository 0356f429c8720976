package dev.porthole.bdd.internal.features;

import java.io.File;
import java.nio.file.Path;

/** A line of a feature file; line 0 is the whole file. */
public record FeatureLocation(Path file, int line) {
    public FeatureLocation {
        file = file.toAbsolutePath().normalize();
    }

    /** Relative to the working directory if it is below it, so that a terminal can link it. */
    public static String show(Path file) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = file.toAbsolutePath().normalize();
        String shown = (absolute.startsWith(here) ? here.relativize(absolute) : absolute).toString();
        return shown.isEmpty() ? "." : shown.replace(File.separatorChar, '/');
    }

    @Override
    public String toString() {
        return line == 0 ? show(file) : show(file) + ":" + line;
    }
}

package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.port.Bytes;
import dev.porthole.report.shared.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** The pictures of a run's failures. A list of their names tells a later run which files are ours to remove. */
final class FailureScreenshots {
    private static final String HEADER = "porthole-screenshots 1";
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]+\\.jpg");
    private static final int LONGEST_STEM = 120;

    private final Path out;
    private final Path directory;
    private final Path list;
    private final Set<String> written = new TreeSet<>();

    /** Refuses an output directory that cannot be written before any scenario has run for nothing. */
    FailureScreenshots(Path out) {
        Path existing = out.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    "out: " + FeatureLocation.show(existing)
                            + " is no directory that can be written to. Give another with --out.");
        }
        this.out = out;
        this.directory = out.resolve("screenshots");
        this.list = directory.resolve(".written");
    }

    /** Gives the lines that say where to look. */
    synchronized String save(PlannedScenario scenario, Bytes jpeg) {
        String stem = scenario.id().replace(".feature:", "-").replaceAll("[^A-Za-z0-9_]+", "-");
        stem = stem.substring(Math.max(0, stem.length() - LONGEST_STEM)).replaceFirst("^-", "");
        String name = stem + ".jpg";
        for (int attempt = 2; written.contains(name); attempt++) {
            name = stem + "-" + attempt + ".jpg";
        }
        String trace = "Screenshot and trace: " + FeatureLocation.show(out.resolve(Report.HTML));
        try {
            jpeg.saveTo(directory.resolve(name));
            written.add(name);
            return trace;
        } catch (PortholeException unwritable) {
            return trace + "\n  " + unwritable.getMessage();
        }
    }

    synchronized void removeStale() {
        try {
            List<String> earlier = Files.isRegularFile(list) ? Files.readAllLines(list) : List.of();
            for (String name : earlier.indexOf(HEADER) == 0 ? earlier : List.<String>of()) {
                if (NAME.matcher(name).matches() && !written.contains(name)) {
                    Files.deleteIfExists(directory.resolve(name));
                }
            }
            if (!earlier.isEmpty() || !written.isEmpty()) {
                Bytes.utf8(HEADER + "\n" + String.join("\n", written)).saveTo(list);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(FailureScreenshots.class)
                    .warn("Old screenshots stay in {}: {}", directory, e.toString());
        }
    }
}

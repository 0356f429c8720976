package dev.porthole.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.porthole.shared.Resources;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * How long {@code run --debug} takes from the saving of a feature until the repaired step has passed. Each turn is the
 * first repair in a new process, in a terminal that util-linux's {@code script} provides.
 */
record RepairTime(Bench bench) {
    void measure() throws IOException, InterruptedException {
        var table = new Table("From saving the feature until its repaired click has passed, ms");
        Path directory = Files.createDirectories(Path.of("benchmarks", "target", "repair"))
                .toAbsolutePath();
        for (int turn = 0; turn < bench.turns(); turn++) {
            for (Contender backend : bench.among(Contender.DEVTOOLS, Contender.EXTENSION, Contender.PLAYWRIGHT)) {
                table.add(backend.toString(), millis(backend, directory));
            }
        }
        table.print();
    }

    private double millis(Contender backend, Path directory) throws IOException, InterruptedException {
        String broken = Resources.text(RepairTime.class, "repair.feature");
        Path feature = Files.writeString(directory.resolve("repair.feature"), broken);
        List<String> porthole = bench.porthole(
                backend,
                "run",
                feature.toString(),
                "--debug",
                "--headed=false",
                "--timeout",
                "2s",
                "--serve",
                Path.of("examples", "shop").toAbsolutePath().toString(),
                "--out",
                directory.toString());
        String command = porthole.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" "));
        var builder = new ProcessBuilder(
                        "script", "--quiet", "--command", "stty cols 100 rows 40; " + command, "/dev/null")
                .redirectErrorStream(true);
        builder.environment().remove("CI");
        builder.environment().put("TERM", "xterm");
        builder.environment().put("NO_COLOR", "1");
        Process process = builder.start();
        try (Reader screen = process.inputReader(UTF_8)) {
            readUntil(screen, "debug> ");
            long start = System.nanoTime();
            Files.writeString(feature, broken.replace("Redeem", "Apply"));
            readUntil(screen, "ok      When I press \"Apply\"");
            double millis = (System.nanoTime() - start) / 1e6;
            readUntil(screen, "1 repaired");
            process.waitFor();
            return millis;
        } finally {
            process.destroy();
        }
    }

    private static void readUntil(Reader screen, String text) throws IOException {
        var seen = new StringBuilder();
        while (seen.indexOf(text, seen.length() - text.length()) < 0) {
            int next = screen.read();
            if (next < 0) {
                throw new EOFException("The terminal never showed " + text + ":\n" + seen);
            }
            seen.append((char) next);
        }
    }
}

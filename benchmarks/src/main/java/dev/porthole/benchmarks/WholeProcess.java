package dev.porthole.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Measures a command from its start to its exit, and fails unless it succeeds. */
final class WholeProcess {
    interface Measure {
        double of(ProcessBuilder command) throws IOException, InterruptedException;
    }

    /** A look at the memory costs about 70 ms of CPU, so a run that is sampled is not timed. */
    private static final long SAMPLE_MILLIS = 300;

    private WholeProcess() {}

    static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        requireSuccess(command, command.start().waitFor());
        return (System.nanoTime() - start) / 1e9;
    }

    /** The peak of the whole process tree, with shared pages counted once. It is 0 except on Linux. */
    static double peakMegabytes(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        long peak = 0;
        while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
            long now = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .mapToLong(WholeProcess::kilobytes)
                    .sum();
            peak = Math.max(peak, now);
        }
        requireSuccess(command, process.exitValue());
        return peak / 1024.0;
    }

    private static void requireSuccess(ProcessBuilder command, int exitCode) {
        if (exitCode != 0) {
            throw new IllegalStateException(String.join(" ", command.command()) + " failed. Its output is in "
                    + command.redirectOutput().file());
        }
    }

    private static long kilobytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/smaps_rollup")).stream()
                    .filter(line -> line.startsWith("Pss:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }
}

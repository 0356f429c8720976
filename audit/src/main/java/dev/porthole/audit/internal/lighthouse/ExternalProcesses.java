package dev.porthole.audit.internal.lighthouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.engine.shared.browsers.ProcessTree;
import dev.porthole.port.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Finds other programs, and runs them to their end. */
final class ExternalProcesses {
    /** How a program ended, and all that it printed. */
    record Ended(boolean well, String output) {}

    private ExternalProcesses() {}

    /** Those of this name on the PATH, first to last. */
    static Stream<Path> onPath(Platform platform, String name) {
        String path = platform.environment().entrySet().stream()
                .filter(variable -> variable.getKey().equalsIgnoreCase("PATH"))
                .map(variable -> variable.getValue())
                .findFirst()
                .orElse("");
        return Stream.of(path.split(File.pathSeparator, -1))
                .flatMap(folder -> in(folder, name).stream())
                .filter(file -> file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file));
    }

    private static Optional<Path> in(String folder, String name) {
        try {
            return Optional.of(Path.of(folder, name));
        } catch (InvalidPathException notAFolder) {
            return Optional.empty();
        }
    }

    static Ended run(ProcessBuilder program, Duration timeout) throws IOException {
        Path output = Files.createTempFile("porthole-", ".log");
        try {
            Process process = program.redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            try {
                process.getOutputStream().close();
                boolean ended = process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS);
                String printed = new String(Files.readAllBytes(output), UTF_8).strip();
                return ended
                        ? new Ended(process.exitValue() == 0, printed)
                        : new Ended(false, printed + "\nIt did not end within " + timeout.toSeconds() + " s.");
            } finally {
                kill(process);
            }
        } catch (InterruptedException e) {
            throw cancelled(e);
        } finally {
            output.toFile().delete();
        }
    }

    static void kill(Process process) {
        if (process.isAlive()) {
            ProcessTree.end(process.toHandle());
        }
    }

    static PortholeException cancelled(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new PortholeException(Problem.of(ErrorCode.CANCELLED), cause);
    }
}

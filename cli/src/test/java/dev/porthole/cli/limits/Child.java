package dev.porthole.cli.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.port.Bytes;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** {@code porthole} in a process of its own, with a heap of 256 MB, in a directory that a test fills. */
public final class Child implements AutoCloseable {
    private static final long MORE_THAN_THE_HEAP = 300L << 20;

    public final Path directory;
    public final Map<String, String> environment = new HashMap<>();

    private final Path stdout;
    private final Path stderr;
    private List<String> wrapper = List.of();
    private Process process;

    /** Its working directory is {@code project} in this one. */
    public Child(Path parent) throws IOException {
        directory = Files.createDirectories(parent.resolve("project"));
        stdout = parent.resolve("stdout");
        stderr = parent.resolve("stderr");
    }

    public Path write(String name, String text) {
        Bytes.utf8(text).saveTo(directory.resolve(name));
        return directory.resolve(name);
    }

    /** A file that the heap cannot hold. Where the file system allows it, it takes no room. */
    void writeHuge(String name) throws IOException {
        try (var file = new RandomAccessFile(write(name, "").toFile(), "rw")) {
            file.setLength(MORE_THAN_THE_HEAP);
        }
    }

    /** Has another command start it. */
    Child under(String... command) {
        wrapper = List.of(command);
        return this;
    }

    public void start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                // Otherwise a full collection leaves megabytes of dead objects in place, and they count as live.
                "-XX:MarkSweepDeadRatio=0",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.porthole.cli.Main"));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(stdout.toFile())
                .redirectError(stderr.toFile());
        builder.environment().putAll(environment);
        process = builder.start();
    }

    void run(int exitCode, String... arguments) throws IOException, InterruptedException {
        start(arguments);
        assertThat(awaitExit()).as(stdout() + stderr()).isEqualTo(exitCode);
    }

    public int awaitExit() throws IOException, InterruptedException {
        assertThat(process.waitFor(2, TimeUnit.MINUTES)).as(stdout() + stderr()).isTrue();
        return process.exitValue();
    }

    /** The rest of the first whole line, of either stream, that starts so. */
    public String awaitLine(String start) throws IOException, InterruptedException {
        while (true) {
            boolean ended = process.waitFor(20, TimeUnit.MILLISECONDS);
            for (String text : List.of(stdout(), stderr())) {
                for (String line :
                        text.substring(0, text.lastIndexOf('\n') + 1).lines().toList()) {
                    if (line.startsWith(start)) {
                        return line.substring(start.length());
                    }
                }
            }
            assertThat(ended).as(stdout() + stderr()).isFalse();
        }
    }

    public CompletableFuture<Process> onExit() {
        return process.onExit();
    }

    public long pid() {
        return process.pid();
    }

    String stdout() throws IOException {
        return textOf(stdout);
    }

    public String stderr() throws IOException {
        return textOf(stderr);
    }

    private static String textOf(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroy();
            process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join();
            process.destroyForcibly();
        }
    }
}

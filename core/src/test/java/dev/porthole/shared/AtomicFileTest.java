package dev.porthole.shared;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
    @TempDir
    Path directory;

    /** A limit on the size of a process's files stops the write part of the way, as a full disk would, even for root. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWriteThatBreaksKeepsTheOldFileAndLeavesNoDraft(boolean ownerOnly) throws IOException, InterruptedException {
        Path file = Files.writeString(directory.resolve("state.json"), "the old state");

        Process writer = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 128 && exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        MebibyteWriter.class.getName(),
                        file.toString(),
                        String.valueOf(ownerOnly))
                .redirectErrorStream(true)
                .start();

        assertThat(new String(writer.getInputStream().readAllBytes(), UTF_8)).contains("Cannot write " + file);
        assertThat(writer.waitFor()).isEqualTo(1);
        assertThat(file).hasContent("the old state");
        assertThat(directory.toFile().list()).containsExactly("state.json");
    }

    @Test
    void anInterruptedThreadStillWritesItsFile() {
        Path file = directory.resolve("report.html");

        Thread.currentThread().interrupt();
        try (var report = new AtomicFile(file, false, "")) {
            report.append("what ran").publish();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }

        assertThat(file).hasContent("what ran");
    }

    static final class MebibyteWriter {
        private MebibyteWriter() {}

        public static void main(String[] arguments) {
            AtomicFile.write(Path.of(arguments[0]), new byte[1 << 20], Boolean.parseBoolean(arguments[1]));
        }
    }
}

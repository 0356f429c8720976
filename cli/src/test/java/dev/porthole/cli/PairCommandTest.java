package dev.porthole.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Settings;
import dev.porthole.extension.shared.Pairing;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class PairCommandTest {
    @TempDir
    Path directory;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void unpacksTheExtensionAndKeepsOnePrivateCodeUntilItIsRenewed() throws IOException {
        String first = pair("--port=9001");

        assertThat(first)
                .contains(
                        Pairing.code(Pairing.load(settings()), 9001),
                        "@9001",
                        directory.resolve("extension").toString());
        assertThat(directory.resolve("extension/manifest.json")).exists();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
                .isEqualTo("rw-------");
        assertThat(pair("--port=9001")).isEqualTo(first);
        assertThat(pair("--port=9001", "--renew")).isNotEqualTo(first);
    }

    @Test
    void aMissingOrDamagedPairingSaysWhatToRun() throws IOException {
        assertThatThrownBy(() -> Pairing.load(settings())).hasMessageEndingWith("porthole pair");

        Files.writeString(file(), "{\"format\":");

        assertThatThrownBy(() -> Pairing.load(settings())).hasMessageEndingWith("porthole pair --renew");
        assertThat(pair("--renew")).contains(Pairing.code(Pairing.load(settings()), 8765));
    }

    @Test
    void aCodeForAnotherMachineSaysWhereToDial() {
        assertThat(pair("--host=build-7.example")).contains("@build-7.example:8765", "on that machine");
        assertThat(pair("--host=fd00::7", "--port=9001")).contains("@[fd00::7]:9001");
    }

    private Path file() {
        return directory.resolve("pairing.json");
    }

    private Settings settings() {
        return Settings.defaults().with(Settings.PAIRING_FILE, file());
    }

    private String pair(String... flags) {
        var out = new StringWriter();
        String[] arguments = Stream.concat(Stream.of("--no-wait", "--pairing-file=" + file()), Stream.of(flags))
                .toArray(String[]::new);
        assertThat(new CommandLine(new PairCommand())
                        .setOut(new PrintWriter(out, true))
                        .execute(arguments))
                .isZero();
        return out.toString();
    }
}

package dev.porthole.audit.internal.lighthouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a user is told on a machine that lacks something. This module's class path has no Playwright. */
@DisabledOnOs(OS.WINDOWS)
class PrerequisitesTest {
    @TempDir
    Path home;

    @Test
    void aNodeThatIsTooOldIsPassedOverAndWhatToInstallIsSaid() throws IOException {
        Path node = program("node", "echo v22.18.0");

        assertThatThrownBy(() -> NodeLocator.find(Settings.defaults(), machine(), stage -> {}))
                .hasMessageContaining("needs Node 22.19 or later. Install that");
        assertThatThrownBy(
                        () -> NodeLocator.find(Settings.defaults().with(Settings.NODE, node), machine(), stage -> {}))
                .hasMessageContaining(node + " is not that. Correct \"node\"");

        program("node", "echo v24.0.1");

        assertThat(NodeLocator.find(Settings.defaults(), machine(), stage -> {}))
                .isEqualTo(node);
    }

    @Test
    void withoutNpmTheTwoWaysToGetLighthouseAreSaid() {
        assertThatThrownBy(() -> Installation.ensure(Settings.defaults(), machine(), stage -> {}))
                .hasMessageContaining("Install Node.js, which brings npm; or copy lighthouse-")
                .hasMessageContaining(machine().cacheDirectory().toString());
    }

    @Test
    void aFailedInstallationQuotesNpmAndLeavesNothing() throws IOException {
        program("npm", "echo 'npm error code ENOTFOUND' >&2; exit 1");
        Path abandoned = machine().cacheDirectory().resolve("lighthouse-" + Installation.VERSION + ".part-0");
        Files.setLastModifiedTime(Files.createDirectories(abandoned), FileTime.fromMillis(1_000));

        assertThatThrownBy(() -> Installation.ensure(Settings.defaults(), machine(), stage -> {}))
                .hasMessageContaining("npm error code ENOTFOUND");
        assertThat(machine().cacheDirectory()).isEmptyDirectory();
    }

    @Test
    void theLockFilePinsOurVersionAndNamesNoRegistry() {
        assertThat(Installation.resource("package-lock.json"))
                .contains("\"lighthouse\": \"" + Installation.VERSION + "\"")
                .doesNotContain("://");
    }

    private Platform machine() {
        return new Platform(Platform.Os.LINUX, home, Map.of("PATH", home.toString()));
    }

    private Path program(String name, String line) throws IOException {
        Path file = Files.writeString(home.resolve(name), "#!/bin/sh\n" + line + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }
}

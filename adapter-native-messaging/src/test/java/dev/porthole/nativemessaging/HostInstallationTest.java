package dev.porthole.nativemessaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.nativemessaging.shared.HostInstallation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class HostInstallationTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"LINUX, .config/google-chrome", "MACOS, Library/Application Support/Microsoft Edge"})
    void installsForThreeBrowsersAndRemovesOnlyItsOwnFiles(Platform.Os os, String browser) throws IOException {
        var installation = new HostInstallation(new Platform(os, home, Map.of()));
        Path folder = Files.createDirectories(home.resolve(browser).resolve("NativeMessagingHosts"));
        Path another = Files.writeString(folder.resolve("org.example.json"), "{}");

        installation.install(Path.of("/first.sock"));
        List<String> written = installation.install(Path.of("/second.sock"));

        JsonNode manifest = new JsonMapper().readTree(folder.resolve("dev.porthole.host.json"));
        Path script = Path.of(manifest.path("path").asString());
        assertThat(written).hasSize(3);
        assertThat(script).isExecutable().content().contains("second.sock");
        assertThat(manifest.at("/allowed_origins/0").asString())
                .isEqualTo("chrome-extension://" + ExtensionFiles.ID + "/");

        assertThat(installation.uninstall()).isEqualTo(written);
        assertThat(installation.uninstall()).isEmpty();
        assertThat(script).doesNotExist();
        assertThat(folder.toFile().listFiles()).containsExactly(another.toFile());
    }

    @Test
    void aHostWhoseJavaHasGoneIsAFault() throws IOException {
        var installation = new HostInstallation(new Platform(Platform.Os.LINUX, home, Map.of()));
        assertThat(installation.isInstalled()).isFalse();
        installation.install(Path.of("/host.sock"));
        assertThat(installation.isInstalled()).isTrue();
        assertThat(installation.fault()).isEmpty();

        Path script = home.resolve(".config/porthole/host/porthole-host.sh");
        Files.writeString(script, Files.readString(script).replace(System.getProperty("java.home"), "/removed-jdk"));

        assertThat(installation.fault().orElseThrow()).contains("removed-jdk", "porthole install-host");
    }

    @Test
    void aSocketPathThatNoSystemTakesIsRefusedBeforeAnythingIsWritten() {
        var installation = new HostInstallation(new Platform(Platform.Os.LINUX, home, Map.of()));

        assertThatThrownBy(() -> installation.install(home.resolve("x".repeat(100))))
                .hasMessageContaining("\"socket\"");
        assertThat(home).isEmptyDirectory();
    }
}

package dev.porthole.conformance.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A launched browser's copy of the extension holds the token that lets a program drive it. */
@EnabledOnOs(OS.LINUX)
class LaunchTokenTest {
    private static final Pattern PROFILE = Pattern.compile("--user-data-dir=(\\S*porthole-browser-\\S*)");

    @Test
    void onlyItsOwnerCanReadIt() throws IOException {
        Set<ProcessHandle> before = ProcessHandle.current().children().collect(Collectors.toSet());
        try (var unused = Porthole.start(Settings.load().with(Settings.BACKEND, "extension"))) {
            Path config = ProcessHandle.current()
                    .children()
                    .filter(child -> !before.contains(child))
                    .flatMap(ProcessHandle::descendants)
                    .flatMap(process -> process.info().commandLine().stream())
                    .flatMap(command -> PROFILE.matcher(command).results())
                    .map(flag -> Path.of(flag.group(1)).resolveSibling("extension/config.json"))
                    .findFirst()
                    .orElseThrow();

            assertThat(config).content().contains("\"token\"");
            assertThat(Files.getPosixFilePermissions(config)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }
}

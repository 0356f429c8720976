package dev.porthole.cli.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.cli.limits.Child;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoTerminalTest {
    @ParameterizedTest
    @ValueSource(strings = {"run --debug", "try /"})
    void aPromptIsRefusedBeforeAnythingStarts(String command, @TempDir Path parent) throws Exception {
        try (var porthole = new Child(parent)) {
            porthole.start(command.split(" "));

            assertThat(porthole.awaitExit()).isEqualTo(2);
            assertThat(porthole.stderr()).contains("needs a terminal");
            assertThat(porthole.directory).isEmptyDirectory();
        }
    }
}

package dev.porthole.engine.shared.browsers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaunchTempDirectoryTest {
    @TempDir
    Path parent;

    @Test
    void onlyAWorkspaceWhoseOwnerHasDiedIsCleared() throws IOException {
        var inUse = new LaunchTempDirectory(parent, "ph");
        var own = new LaunchTempDirectory(parent, "ph");
        Path stale = unlocked("ph17");
        Files.createFile(Files.createDirectory(stale.resolve("profile")).resolve("Cookies"));
        Path namesake = unlocked("photos");
        Path neverLocked = Files.createDirectory(parent.resolve("ph18"));

        own.clearStaleNeighbours();

        assertThat(stale).doesNotExist();
        assertThat(inUse.root()).isNotEmptyDirectory();
        inUse.remove();
        own.remove();
        assertThat(parent.toFile().listFiles()).containsExactlyInAnyOrder(namesake.toFile(), neverLocked.toFile());
    }

    private Path unlocked(String name) throws IOException {
        Path directory = Files.createDirectory(parent.resolve(name));
        Files.createFile(directory.resolve("owner.lock"));
        return directory;
    }
}

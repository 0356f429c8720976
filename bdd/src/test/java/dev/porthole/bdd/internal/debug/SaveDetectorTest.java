package dev.porthole.bdd.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveDetectorTest {
    private final SaveDetector saves = new SaveDetector();

    @Test
    void aSaveCountsOnlyOnceTheNewFileIsThereAndAtRest(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("a.feature"), "old");
        saves.watch(List.of(file));

        Files.move(file, directory.resolve("a.feature~"));
        assertThat(twoPolls()).containsExactly(false, false);
        Files.createFile(file);
        assertThat(twoPolls()).containsExactly(false, false);
        Files.writeString(file, "newer");
        assertThat(twoPolls()).containsExactly(false, true);

        saves.watch(List.of(file));
        assertThat(twoPolls()).containsExactly(false, false);
    }

    private List<Boolean> twoPolls() {
        return List.of(saves.wasSaved(), saves.wasSaved());
    }
}

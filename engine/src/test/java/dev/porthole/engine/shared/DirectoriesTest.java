package dev.porthole.engine.shared;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DirectoriesTest {
    @TempDir
    Path directory;

    @Test
    void linksAreDeletedAndWhatTheyLeadToStays() throws IOException {
        Path outside = Files.createDirectory(directory.resolve("outside"));
        Path kept = Files.writeString(outside.resolve("kept"), "kept");
        Path tree = directory.resolve("tree");
        Path deep = Files.createDirectories(tree.resolve("a/b"));
        Files.writeString(deep.resolve("file"), "");
        Files.createSymbolicLink(deep.resolve("link"), outside);
        Files.createSymbolicLink(deep.resolve("broken"), directory.resolve("nothing"));
        Path link = Files.createSymbolicLink(directory.resolve("link"), outside);

        Directories.delete(tree);
        Directories.delete(link);
        Directories.delete(directory.resolve("missing"));

        assertThat(directory.toFile().list()).containsExactly("outside");
        assertThat(kept).hasContent("kept");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Other systems do not report deletions in order")
    void theFileThatIsToGoLastDoes() throws IOException, InterruptedException {
        Path tree = Files.createDirectory(directory.resolve("tree"));
        for (int name = 0; name < 21; name++) {
            Files.createFile(tree.resolve(String.valueOf(name)));
        }
        List<String> deleted = new ArrayList<>();
        try (WatchService watcher = tree.getFileSystem().newWatchService()) {
            WatchKey key = tree.register(watcher, StandardWatchEventKinds.ENTRY_DELETE);

            Directories.tryDelete(tree, tree.resolve("10"));

            assertThat(tree).doesNotExist();
            while (deleted.size() < 21 && key.reset()) {
                watcher.take().pollEvents().forEach(event -> deleted.add(String.valueOf(event.context())));
            }
            key.pollEvents().forEach(event -> deleted.add(String.valueOf(event.context())));
        }
        assertThat(deleted).hasSize(21).endsWith("10");
    }
}

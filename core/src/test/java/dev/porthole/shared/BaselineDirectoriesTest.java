package dev.porthole.shared;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineDirectoriesTest {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final String FULL = BaselineDirectories.name("chromium", SYSTEM);

    @TempDir
    Path project;

    @Test
    void baselinesOfTheFullBrowserAnywhereInTheProjectKeepItUntilTheShellHasItsOwn() throws IOException {
        Settings settings = Settings.load(Files.createFile(project.resolve("a.feature")), Map.of());
        Path baselines = project.resolve("src/test/resources/features/baselines");
        Files.createDirectories(baselines.resolve(BaselineDirectories.name("firefox", SYSTEM)));
        Files.createDirectories(project.resolve("node_modules/other/baselines").resolve(FULL));
        assertThat(BaselineDirectories.needFullBrowser(settings)).isFalse();

        Files.createDirectories(baselines.resolve(FULL));
        assertThat(BaselineDirectories.needFullBrowser(settings.with(Settings.VIDEO, true)))
                .isTrue();

        Files.createDirectories(
                project.resolve("baselines").resolve(BaselineDirectories.name("headless-shell", SYSTEM)));
        assertThat(BaselineDirectories.needFullBrowser(settings)).isFalse();
    }

    @Test
    void aRunThatStartsInAnotherDirectoryOfTheProjectKeepsTheFullBrowserToo() throws IOException {
        Files.createFile(project.resolve("porthole.properties"));
        Settings settings = Settings.load(Files.createDirectory(project.resolve("cart")), Map.of());
        assertThat(BaselineDirectories.needFullBrowser(settings)).isFalse();

        Files.createDirectories(project.resolve("checkout/baselines").resolve(FULL));

        assertThat(BaselineDirectories.needFullBrowser(settings)).isTrue();
    }

    @Test
    void theSettingNamesADirectoryOfAnyName() throws IOException {
        Settings settings = Settings.defaults().with(Settings.BASELINES, project.resolve("looks"));
        assertThat(BaselineDirectories.needFullBrowser(settings)).isFalse();

        Files.createDirectories(project.resolve("looks").resolve(FULL));

        assertThat(BaselineDirectories.needFullBrowser(settings)).isTrue();
    }
}

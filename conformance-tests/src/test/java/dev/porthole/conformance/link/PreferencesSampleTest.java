package dev.porthole.conformance.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.ExtensionFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What an installed extension keeps in the user's profile, and so finds there after it was upgraded. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class PreferencesSampleTest {
    private static final String STORED = "chrome.storage.local.get('preferences').then(all => all.preferences ?? {})";
    private static final String LOADED =
            "import('../settings.js').then(settings => settings.loadPreferences().then(() => settings.preferences))";

    @Test
    void readsAndWritesTheSampleOfVersionOne(@TempDir Path home) throws IOException {
        ExtensionFiles.copyTo(home.resolve("extension"));
        try (var desk = new Desk();
                var browser = new UsersBrowser(home.resolve("profile"), home.resolve("extension"));
                var file = getClass().getResourceAsStream("version-1/preferences.json")) {
            // Once paired, the extension dials, so the port must be this test's.
            int port = URI.create(desk.url("")).getPort();
            JsonNode sample = ((ObjectNode) Json.MAPPER.readTree(file)).put("port", port);
            var popup = new Popup(browser);

            popup.inspect("chrome.storage.local.set({preferences: " + sample + "})");
            assertThat(popup.inspect(LOADED)).isEqualTo(sample);

            popup.inspect("chrome.storage.local.clear()");
            popup.pair(sample.path("secret").asString() + "@" + port);
            popup.click("#stop");
            Waiting.until(
                    "the stop is stored",
                    () -> popup.inspect(STORED).path("stopped").asBoolean(false));
            assertThat(popup.inspect(STORED)).isEqualTo(sample);
        }
    }
}

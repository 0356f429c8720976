package dev.porthole.engine.shared.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.port.storage.Cookie;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class StateSampleTest {
    @Test
    void readsAndWritesTheSampleOfVersionOne(@TempDir Path directory) throws Exception {
        Path sample = Path.of(
                StateSampleTest.class.getResource("version-1/state.json").toURI());
        var state = new SavedState(
                List.of(Cookie.of("session", "ada-1815", ".example.org")
                        .withPath("/shop")
                        .withExpiry(Instant.ofEpochSecond(2_000_000_000))
                        .withHttpOnly(true)
                        .withSecure(true)
                        .withSameSite(Cookie.SameSite.STRICT)),
                Map.of("https://example.org", new SavedState.Stored(Map.of("theme", "café"), Map.of("step", "2"))));

        state.write(directory.resolve("state.json"));

        assertThat(SavedState.read(sample)).isEqualTo(state);
        assertThat(JsonMapper.shared().readTree(directory.resolve("state.json")))
                .isEqualTo(JsonMapper.shared().readTree(sample));
    }
}

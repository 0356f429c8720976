package dev.porthole.engine.shared.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.storage.Cookie;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedStateTest {
    @TempDir
    Path directory;

    @Test
    void whatIsWrittenIsReadBack() {
        Cookie cookie = Cookie.of("id", "7", ".example.org")
                .withExpiry(Instant.ofEpochSecond(2_000_000_000))
                .withSecure(true)
                .withSameSite(Cookie.SameSite.NONE);
        var state = new SavedState(
                List.of(cookie, Cookie.of("plain", "", "example.org")),
                Map.of("https://example.org", new SavedState.Stored(Map.of("é", "\"\n"), Map.of("step", "2"))));

        state.write(directory.resolve("state.json"));

        assertThat(SavedState.read(directory.resolve("state.json"))).isEqualTo(state);
    }

    @Test
    void aFileThatIsNoStateIsRefusedWithoutQuotingIt() throws IOException {
        for (String text : List.of(
                "",
                "hunter2",
                "[\"hunter2\"]",
                "{\"cookies\": \"hunter2\"}",
                "{\"cookies\": [{\"value\": \"hunter2\"}]}",
                "{\"origins\": [{\"origin\": \"file:///hunter2\"}]}",
                "{\"version\": 2, \"cookies\": []}")) {
            Path file = Files.writeString(directory.resolve("bad.json"), text);

            var failure = assertThrows(PortholeException.class, () -> SavedState.read(file), text);

            assertThat(failure.code()).isEqualTo(ErrorCode.FILE_ERROR);
            assertThat(failure).hasMessageContaining("bad.json").hasMessageNotContaining("hunter2");
        }
    }
}

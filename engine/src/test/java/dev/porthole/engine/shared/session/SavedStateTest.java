package dev.porthole.engine.shared.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.SessionId;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.LoadState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({
        // The saved base URL, the origins that have storage, the base URL now, and the origins that get storage.
        "http://app:1, http://app:1 http://app:9, http://app:2, http://app:2 http://app:9",
        "http://app:1, http://app:9, http://app:2, http://app:9",
        "http://app:1, http://app:1, http://app:1, http://app:1",
        "http://app:1, http://app:1, http://other:1, http://app:1",
        "https://app, https://app, http://app, https://app",
        ", http://app:1 http://other:1, http://app:2, http://app:1 http://app:2 http://other:1",
        ", http://app:1 http://app:9, http://app:2, http://app:1 http://app:9",
    })
    void storageFollowsTheBaseUrlOnlyToAnotherPort(@Nullable String then, String saved, String now, String loaded) {
        Map<String, SavedState.Stored> origins = Stream.of(saved.split(" "))
                .collect(Collectors.toMap(
                        origin -> origin, origin -> new SavedState.Stored(Map.of("a", "b"), Map.of())));
        Path file = directory.resolve("state.json");
        new SavedState(List.of(), origins, then).write(file);

        var state = SavedState.read(new LoadState(new SessionId("s1"), file, LoadState.BASE_ORIGIN.is(now)));

        assertThat(state.origins().keySet()).containsExactly(loaded.split(" "));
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

package dev.porthole.extension.shared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PairingSampleTest {
    private static final String SECRET = "00112233445566778899aabbccddeeff";

    @TempDir
    Path directory;

    @Test
    void readsAndWritesTheSampleOfVersionOne() throws Exception {
        Secret fresh = Pairing.renew(at(directory.resolve("pairing.json")));

        assertThat(Pairing.load(at(sample())).reveal()).isEqualTo(SECRET);
        assertThat(directory.resolve("pairing.json"))
                .hasContent(Files.readString(sample()).replace(SECRET, fresh.reveal()));
    }

    @Test
    void refusesALaterVersionWithoutQuotingIt() throws Exception {
        Path later = Files.writeString(
                directory.resolve("pairing.json"), Files.readString(sample()).replace("\"format\":1", "\"format\":2"));

        assertThatThrownBy(() -> Pairing.load(at(later)))
                .hasMessageContaining("from a newer Porthole")
                .hasMessageNotContaining(SECRET);
    }

    private static Path sample() throws Exception {
        return Path.of(
                PairingSampleTest.class.getResource("version-1/pairing.json").toURI());
    }

    private static Settings at(Path file) {
        return Settings.defaults().with(Settings.PAIRING_FILE, file);
    }
}

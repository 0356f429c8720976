package dev.porthole.audit.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample is one coloured pixel beside one that is masked. */
class BaselineSampleTest {
    private static final String VERSION_CHUNK = "tEXtporthole-baseline\0";

    @TempDir
    Path directory;

    @Test
    void readsAndWritesTheSampleOfVersionOne() throws Exception {
        var copy = Baseline.find(directory, List.of("."), "copy");

        copy.write(new Baseline("sample", sample(), sample()).read());

        Pixels pixels = copy.read();
        assertThat(pixels.size()).isEqualTo("2 by 1");
        assertThat(pixels.at(0, 0)).isEqualTo(0xFF102030);
        assertThat(Pixels.isMasked(pixels.at(1, 0))).isTrue();
        assertThat(copy.file()).content(ISO_8859_1).contains(VERSION_CHUNK + "1");
    }

    @Test
    void refusesALaterVersion() throws Exception {
        String later = Files.readString(sample(), ISO_8859_1).replace(VERSION_CHUNK + "1", VERSION_CHUNK + "2");
        Path file = Files.writeString(directory.resolve("later.png"), later, ISO_8859_1);
        var baseline = new Baseline("later", file, file);

        assertThatThrownBy(baseline::read).hasMessageContaining("its format version is 2");
    }

    private static Path sample() throws Exception {
        return Path.of(
                BaselineSampleTest.class.getResource("version-1/baseline.png").toURI());
    }
}

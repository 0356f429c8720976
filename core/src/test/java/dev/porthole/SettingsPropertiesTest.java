package dev.porthole;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.internal.settings.Sources;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SettingsPropertiesTest {
    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of(Settings.all()).map(Setting::name);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(20),
                Arbitraries.strings().withChars("019.:/\\*,%smh[]@~-").ofMaxLength(12));
    }

    @Property(seed = "7", tries = 3_000)
    void anyTextGivesAValueOrOurOwnError(@ForAll("names") String name, @ForAll("texts") String text) {
        try {
            Settings settings =
                    Settings.from(Sources.weakestFirst(Path.of("/"), Map.of(name, text), new Properties(), Map.of()));
            assertThat(Settings.all().stream().filter(settings::isSet).map(Setting::name))
                    .isEqualTo(text.isBlank() ? List.of() : List.of(name));
        } catch (PortholeException refusal) {
            assertThat(refusal.code()).isEqualTo(ErrorCode.INVALID_SETTING);
            assertThat(refusal).hasMessageContaining("The command line: \"" + name);
        }
    }
}

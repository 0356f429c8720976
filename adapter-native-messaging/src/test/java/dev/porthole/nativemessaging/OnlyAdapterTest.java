package dev.porthole.nativemessaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import org.junit.jupiter.api.Test;

class OnlyAdapterTest {
    @Test
    void theOnlyAdapterOnTheClassPathIsTheDefault() {
        assertThat(Porthole.backends()).containsExactly("native");

        assertThat(Settings.defaults().get(Settings.BACKEND)).isEqualTo("native");
        assertThat(Settings.defaults().with(Settings.ATTACH, true).get(Settings.BACKEND))
                .isEqualTo("native");
    }
}

package dev.porthole.playwright.internal.driver;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaywrightReleaseTest {
    @ParameterizedTest
    @ValueSource(strings = {"1.55.0", "1.640.0", "2.0.0"})
    void anotherReleaseIsRefusedWithBothWaysOut(String version) {
        assertThatThrownBy(() -> PlaywrightRelease.require(version))
                .hasMessageContainingAll(version, "playwright:playwright to 1.64.0", "backend=devtools");
    }
}

package dev.porthole.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Porthole;
import dev.porthole.conformance.shared.Conformance;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The part of {@link FirefoxConformanceTest} that is quick enough for every change. */
@Tag("ci")
class FirefoxSampleTest {
    @Test
    void tabsAndChoosingPassWithNoneSkipped() {
        try (Porthole porthole = FirefoxConformanceTest.firefox();
                Conformance run = Conformance.start(porthole, "^(Tabs|Custom choice control):")) {
            assertThat(run.table()).contains(" passed, 0 failed, 0 skipped");
        }
    }
}

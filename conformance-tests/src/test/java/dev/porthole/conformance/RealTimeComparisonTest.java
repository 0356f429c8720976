package dev.porthole.conformance;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.conformance.shared.Conformance;
import dev.porthole.conformance.shared.Verdict;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Skipping idle time changes no verdict of the suite. The system property {@code porthole.test.cases} narrows it. */
@Tag("long")
@Isolated("Other long tests keep every core busy, and some cases wait only briefly")
class RealTimeComparisonTest {
    private static final String PASSED = "passed";

    @Test
    void everyCaseEndsAsItDoesInRealTime() {
        Map<String, String> inRealTime = outcomes(true);

        assertThat(outcomes(false)).containsExactlyInAnyOrderEntriesOf(inRealTime);
        // Two runs also agree if both fail.
        assertThat(inRealTime)
                .allSatisfy((title, outcome) -> assertThat(outcome).isEqualTo(PASSED));
    }

    private static Map<String, String> outcomes(boolean realTime) {
        Settings settings = Settings.load().with(Settings.BACKEND, "devtools").with(Settings.REAL_TIME, realTime);
        try (Porthole porthole = Porthole.start(settings);
                Conformance run = Conformance.start(porthole, System.getProperty("porthole.test.cases", ""))) {
            return run.verdicts().stream().collect(toMap(Verdict::title, RealTimeComparisonTest::outcomeOf));
        }
    }

    private static String outcomeOf(Verdict verdict) {
        if (verdict.passed()) {
            return PASSED;
        }
        return verdict.failure() == null ? "skipped for want of " + verdict.lacks() : "failed: " + verdict.failure();
    }
}

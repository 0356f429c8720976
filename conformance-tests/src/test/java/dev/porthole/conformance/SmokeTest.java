package dev.porthole.conformance;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.RunnableCase;
import dev.porthole.conformance.shared.Conformance;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** What {@code ./check --fast} runs of the suite. {@code ./check} runs all of it instead. */
@Tag("long")
@Isolated("Other long tests keep every core busy, and some cases wait only briefly")
class SmokeTest {
    @Test
    void theFirstCaseOfEachGroupPasses() {
        assertPass(Settings.load(), firstOfEachGroup());
    }

    /** Returns a pattern for those cases. The ones that must run alone are left out, because they are slow. */
    static String firstOfEachGroup() {
        return RunnableCase.all().stream()
                .filter(one -> !one.runsAlone())
                .map(RunnableCase::title)
                .collect(toMap(title -> title.split(":")[0], Pattern::quote, (first, later) -> first))
                .values()
                .stream()
                .collect(joining("|", "^(", ")$"));
    }

    static void assertPass(Settings settings, String cases) {
        try (Porthole porthole = Porthole.start(settings);
                Conformance run = Conformance.start(porthole, cases)) {
            assertThat(run.table()).contains(" passed, 0 failed, 0 skipped");
        }
    }
}

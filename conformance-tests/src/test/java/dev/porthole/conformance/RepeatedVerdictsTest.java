package dev.porthole.conformance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.RunnableCase;
import dev.porthole.conformance.shared.Conformance;
import dev.porthole.conformance.shared.Verdict;
import dev.porthole.shared.DaemonThreads;
import dev.porthole.shared.Resources;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The cases in {@code repeated-cases.txt} come out right every time, although every core is busy. The system properties
 * {@code porthole.test.rounds} and {@code porthole.test.cases} shorten the run.
 */
@Tag("long")
@Isolated("It keeps every core busy, and other tests wait only briefly")
class RepeatedVerdictsTest {
    private static final int ROUNDS = Integer.getInteger("porthole.test.rounds", 20);
    private static final List<String> TITLES = Resources.text(RepeatedVerdictsTest.class, "repeated-cases.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .toList();
    private static final String LISTED = TITLES.stream().map(Pattern::quote).collect(joining("|", "^(", ")$"));
    private static final String CASES = System.getProperty("porthole.test.cases", LISTED);

    /** The cases mostly wait, so several fit on a core. */
    private static final int SIDE_BY_SIDE = 4;

    private final ExecutorService load = Executors.newCachedThreadPool(DaemonThreads.named("busy-core"));

    @BeforeEach
    void keepEveryCoreBusy() {
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            load.execute(() -> {
                while (!Thread.currentThread().isInterrupted()) {
                    Thread.onSpinWait();
                }
            });
        }
    }

    @AfterEach
    void freeTheCores() {
        load.shutdownNow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension", "playwright"})
    void everyRoundPasses(String backend) {
        assertThat(RunnableCase.all()).map(RunnableCase::title).containsAll(TITLES);
        Settings settings = Settings.load().with(Settings.BACKEND, backend).with(Settings.WORKERS, SIDE_BY_SIDE);
        try (Porthole porthole = Porthole.start(settings)) {
            for (int round = 1; round <= ROUNDS; round++) {
                try (Conformance run = Conformance.start(porthole, CASES)) {
                    assertThat(run.verdicts())
                            .withFailMessage("Round %d of %d on %s:%n%s", round, ROUNDS, backend, run.table())
                            .allMatch(Verdict::passed);
                }
            }
        }
    }
}

package dev.porthole.cli.soak;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.cli.limits.Child;
import dev.porthole.cli.soak.RunReport.Attempt;
import dev.porthole.cli.soak.RunReport.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One long {@code porthole run}, whose processes are killed under it. Each scenario pays an order of its own. */
@Tag("long")
@Isolated
@EnabledOnOs(OS.LINUX)
@Timeout(value = 40, unit = TimeUnit.MINUTES)
class ScenarioSoakTest {
    private static final int SCENARIOS = Integer.getInteger("porthole.test.scenarios", 2_000);
    private static final int KILL_EVERY = Integer.getInteger("porthole.test.killEvery", 100);
    private static final int WORKERS = 2;
    private static final int IN_A_FEATURE = 50;

    /** More than a scenario takes, so that a late kill can strike any part of one, or the gap between two. */
    private static final int LATEST_KILL_MILLIS = 500;

    /** A scenario that starts before a death has been noticed may still fail of it. */
    private static final int NOTICED_WITHIN_MILLIS = 2_000;

    /** For what is open at one reading by chance. Anything that each browser leaves behind is soon more. */
    private static final int SLACK = 6;

    private record Kill(Victim victim, boolean inMidClick, int order, long began, long ended) {
        boolean explains(Attempt failed) {
            return failed.ended() >= began
                    && failed.started() <= ended + NOTICED_WITHIN_MILLIS
                    && failed.failure().contains(victim.cause);
        }
    }

    private final Random random = new Random(2_000);
    private final List<Kill> kills = new ArrayList<>();
    private final List<Usage> usages = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension"})
    void eachScenarioIsReportedOnceAndOnlyAKillFailsOne(
            String backend, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path parent) throws Exception {
        List<Victim> victims =
                backend.equals("extension") ? List.of(Victim.values()) : List.of(Victim.BROWSER, Victim.RENDERERS);
        try (var till = new Till();
                var porthole = new Child(parent)) {
            var leftovers = new Leftovers(porthole);
            writeFeatures(porthole);
            // A kill may end each worker's scenario before it has paid.
            List<Till.Hold> struck = IntStream.range(0, SCENARIOS / KILL_EVERY)
                    .mapToObj(kill -> till.hold(KILL_EVERY / 2 + kill * (KILL_EVERY - WORKERS)))
                    .toList();
            long began = System.nanoTime();

            porthole.start(
                    "run", "--backend=" + backend, "--workers=" + WORKERS, "--timeout=30s", "--base-url=" + till.url());
            for (Till.Hold payment : struck) {
                CompletableFuture.anyOf(payment.arrived(), porthole.onExit()).get();
                assertThat(payment.arrived())
                        .as("the next payment of the run in %s", parent)
                        .isDone();
                if (kills.size() == 1 || kills.size() == struck.size() - 1) {
                    usages.add(Usage.of(porthole.pid()));
                }
                kill(victims, payment, leftovers);
            }
            assertThat(porthole.awaitExit()).as(porthole.stderr()).isOne();

            var report = new RunReport(porthole.directory.resolve("porthole-report"));
            List<Attempt> attempts = report.attempts();
            printFigures(attempts, System.nanoTime() - began);
            assertEachIsReportedOnce(attempts, report.verdicts());
            assertEachFailureHasItsKill(attempts);
            assertNoneIsPaidTwice(attempts, till.payments());
            usages.get(usages.size() - 1).assertThreadsAndDescriptorsWithin(SLACK, usages.get(0));
            leftovers.assertNone();
        }
    }

    private static void writeFeatures(Child porthole) {
        for (int first = 0; first < SCENARIOS; first += IN_A_FEATURE) {
            String scenarios = IntStream.range(first, Math.min(SCENARIOS, first + IN_A_FEATURE))
                    .mapToObj(order -> """
                              Scenario: %s
                                Given I am on "/?%d"
                                When I press "Pay"
                                Then I should see "%s"
                            """.formatted(nameOf(order), order, Till.receipt(order)))
                    .collect(joining());
            porthole.write("features/%07d.feature".formatted(first), "Feature: From " + first + "\n" + scenarios);
        }
    }

    /** The victims take turns. One round kills in the middle of a click, which is never answered, and the next soon after. */
    private void kill(List<Victim> victims, Till.Hold payment, Leftovers leftovers) throws InterruptedException {
        Victim victim = victims.get(kills.size() % victims.size());
        boolean inMidClick = kills.size() / victims.size() % 2 == 0;
        if (!inMidClick) {
            payment.released().complete(null);
            Thread.sleep(random.nextInt(LATEST_KILL_MILLIS));
        }
        List<ProcessHandle> chosen = victim.among(leftovers.processes());
        long began = System.currentTimeMillis();
        chosen.forEach(ProcessHandle::destroyForcibly);
        kills.add(new Kill(victim, inMidClick, payment.arrived().join(), began, System.currentTimeMillis()));
    }

    private static void assertEachIsReportedOnce(List<Attempt> attempts, Map<String, List<Verdict>> byFile) {
        assertThat(attempts)
                .extracting(Attempt::name)
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, SCENARIOS)
                        .mapToObj(ScenarioSoakTest::nameOf)
                        .toList());
        List<Verdict> expected = attempts.stream()
                .map(attempt -> new Verdict(attempt.name(), attempt.passed()))
                .toList();
        byFile.forEach((file, verdicts) -> assertThat(verdicts).as(file).containsExactlyInAnyOrderElementsOf(expected));
    }

    private void assertEachFailureHasItsKill(List<Attempt> attempts) {
        List<Attempt> failures =
                attempts.stream().filter(attempt -> !attempt.passed()).toList();
        assertThat(failures)
                .filteredOn(failed -> kills.stream().noneMatch(kill -> kill.explains(failed)))
                .as("failures that none of these explains: %s", kills)
                .isEmpty();
        for (Kill kill : kills) {
            List<Attempt> struck = failures.stream().filter(kill::explains).toList();
            assertThat(struck).as("the failures of %s", kill).hasSizeLessThanOrEqualTo(WORKERS);
            if (kill.inMidClick()) {
                assertThat(struck)
                        .as("the failures of %s", kill)
                        .extracting(Attempt::name)
                        .contains(nameOf(kill.order()));
            }
        }
    }

    private static void assertNoneIsPaidTwice(List<Attempt> attempts, Map<Integer, Integer> payments) {
        assertThat(payments.entrySet())
                .filteredOn(paid -> paid.getValue() > 1)
                .as("orders that were paid twice")
                .isEmpty();
        assertThat(payments.keySet())
                .map(ScenarioSoakTest::nameOf)
                .containsAll(attempts.stream()
                        .filter(Attempt::passed)
                        .map(Attempt::name)
                        .toList());
    }

    private void printFigures(List<Attempt> attempts, long nanos) {
        long[] millis = attempts.stream()
                .mapToLong(attempt -> attempt.ended() - attempt.started())
                .sorted()
                .toArray();
        System.out.printf(
                "%d scenarios on %d workers in %d s: %d kills, %d failed. The median took %d ms, the slowest %d ms.%n",
                attempts.size(),
                WORKERS,
                TimeUnit.NANOSECONDS.toSeconds(nanos),
                kills.size(),
                attempts.stream().filter(attempt -> !attempt.passed()).count(),
                millis[millis.length / 2],
                millis[millis.length - 1]);
        System.out.printf(
                "  Before the second kill: %s%n  Before the last: %s%n", usages.get(0), usages.get(usages.size() - 1));
    }

    private static String nameOf(int order) {
        return "Order " + order;
    }
}

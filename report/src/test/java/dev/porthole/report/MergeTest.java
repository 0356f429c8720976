package dev.porthole.report;

import static dev.porthole.report.shared.Status.FAILED;
import static dev.porthole.report.shared.Status.PASSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Totals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The refusals. The command line's tests merge what real runs wrote, Cucumber's files included. */
class MergeTest {
    private static final List<String> PLAN = List.of("a", "b", "c");

    @TempDir
    Path directory;

    private int made;

    @Test
    void keepsTheOrderOfThePlanAndEveryOutcome() throws IOException {
        Path out = directory.resolve("all");

        Totals totals = Report.merge(List.of(shard("2/2", PLAN, "b"), shard("1/2", PLAN, "c", "a")), out);

        assertThat(totals).isEqualTo(new Totals(2, 0, 1, 0));
        assertThat(Files.readString(out.resolve("junit.xml")))
                .containsSubsequence("tests=\"3\"", "name=\"a\"", "name=\"b\"", "<failure", "name=\"c\"");
        assertThat(Report.failedIds(out)).containsExactly("shop.feature:b");
    }

    @Test
    void aValueThatOneShardMaskedIsMaskedInTheMergedMessages() throws IOException {
        Path out = directory.resolve("all");
        List<Path> shards = List.of(shard("1/2", PLAN, "a"), shard("2/2", PLAN, "b", "c"));
        String messages = """
                {"source":{"uri":"f","data":"fill %1$s\\nfill %2$s"}}
                {"gherkinDocument":{"uri":"f","steps":[{"id":"1","text":"fill %1$s"},{"id":"2","text":"fill %2$s"}]}}
                """;
        Files.writeString(shards.get(0).resolve("messages.ndjson"), messages.formatted("********", "second-code"));
        Files.writeString(shards.get(1).resolve("messages.ndjson"), messages.formatted("first-code", "********"));

        Report.merge(shards, out);

        assertThat(out.resolve("messages.ndjson"))
                .content()
                .contains("fill ********\\nfill ********")
                .doesNotContain("-code");
    }

    @Test
    void refusesAMissingShard() {
        assertRefused("Shard 2/3 is missing", shard("1/3", PLAN, "a"), shard("3/3", PLAN, "c"));
    }

    @Test
    void refusesADoubledShard() {
        assertRefused("are shard 1/2", shard("1/2", PLAN, "a"), shard("2/2", PLAN, "b", "c"), shard("1/2", PLAN, "a"));
    }

    @Test
    void refusesShardsOfDifferentSplits() {
        assertRefused("is shard 2/3", shard("1/2", PLAN, "a"), shard("2/3", PLAN, "b", "c"));
    }

    @Test
    void refusesShardsOfDifferentScenarios() {
        assertRefused(
                "different sets of scenarios", shard("1/2", PLAN, "a", "c"), shard("2/2", List.of("a", "b"), "b"));
    }

    @Test
    void refusesAScenarioThatTwoShardsRan() {
        assertRefused("shop.feature:b is in both", shard("1/2", PLAN, "a", "b"), shard("2/2", PLAN, "b", "c"));
    }

    @Test
    void refusesAScenarioThatNoShardRan() {
        assertRefused("No shard has a result for shop.feature:c", shard("1/2", PLAN, "a"), shard("2/2", PLAN, "b"));
    }

    @Test
    void refusesADirectoryWithoutResults() {
        assertRefused("has no results.ndjson", shard("1/2", PLAN, "a"), directory);
    }

    @Test
    void refusesAShardThatLacksAFileWhichTheOthersHave() throws IOException {
        Path first = shard("1/2", PLAN, "a");
        Files.writeString(first.resolve("cucumber.json"), "[]");

        assertRefused("cucumber.json is missing", first, shard("2/2", PLAN, "b", "c"));
    }

    @Test
    void refusesAFileThatWasCutShort() throws IOException {
        Path second = shard("2/2", PLAN, "b", "c");
        String results = Files.readString(second.resolve("results.ndjson"));
        Files.writeString(second.resolve("results.ndjson"), results.substring(0, results.length() - 40));

        assertRefused("damaged or cut short", shard("1/2", PLAN, "a"), second);
    }

    @Test
    void refusesToOverwriteAShard() {
        Path first = shard("1/2", PLAN, "a");

        assertThatThrownBy(() -> Report.merge(List.of(first, shard("2/2", PLAN, "b", "c")), first))
                .hasMessageContaining("is one of the shards");
    }

    private void assertRefused(String reason, Path... shards) {
        Path out = directory.resolve("all");
        assertThatThrownBy(() -> Report.merge(List.of(shards), out))
                .isInstanceOf(PortholeException.class)
                .hasMessageContaining(reason);
        assertThat(out).doesNotExist();
    }

    private Path shard(String part, List<String> plan, String... ran) {
        Path out = directory.resolve("shard-" + made++);
        try (var report = new Report(Runs.into(out).with(Settings.SHARD, part))) {
            report.plan(plan.stream().map(name -> Runs.scenario(name).id()).toList());
            Stream.of(ran).forEach(name -> Runs.add(report, name, name.equals("b") ? FAILED : PASSED));
            report.write();
        }
        return out;
    }
}

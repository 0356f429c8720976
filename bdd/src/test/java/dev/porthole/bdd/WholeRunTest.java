package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureRunner;
import dev.porthole.report.shared.Report;
import dev.porthole.shared.StartCommand;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("browser")
class WholeRunTest extends NotingProject {

    private void frame(String setUp) {
        project.write("setup/run.feature", """
                Feature: Run
                @after-run
                Scenario: Last
                When I do "Note after"
                @before-run
                Scenario: First
                Given I remember "seed" as "shared"
                And I do "%s"
                """.formatted(setUp));
    }

    @Test
    void everyShardIsFramedAndTheShardsMerge() {
        frame("Note before");
        project.with(Settings.TAGS, "@chosen").write("a.feature", """
                Feature: F
                @chosen
                Scenario Outline: S
                When I do "Note ${shared}<n>"
                Examples:
                | n |
                | 1 |
                | 2 |
                """);
        Path merged = project.out();
        List<Path> shards = List.of(merged.resolve("1"), merged.resolve("2"));
        for (int i = 1; i <= 2; i++) {
            assertThat(project.with(Settings.SHARD, i + "/2")
                            .with(Settings.OUT, shards.get(i - 1))
                            .run()
                            .passed())
                    .isTrue();
        }

        assertThat(shop.echoes).containsExactly("before", "seed1", "after", "before", "seed2", "after");
        assertThat(Report.merge(shards, merged).passed()).isEqualTo(6);
    }

    @Test
    void aFailedSetUpSkipsTheOthersButNotTheLastAndAllRunAgain() {
        frame("Fail");
        project.with(Settings.FAIL_FAST, true).write("a.feature", "Feature: F\nScenario: S\nWhen I do \"Note middle\"");

        Project.Ran ran = project.run();

        assertThat(ran.passed()).isFalse();
        assertThat(ran.output()).contains("so the others are skipped", "1 passed, 1 failed, 1 skipped");
        assertThat(shop.echoes).containsExactly("after");

        frame("Note before");
        assertThat(project.run(FeatureRunner.Mode.RERUN_FAILED).passed()).isTrue();
        assertThat(shop.echoes).containsExactly("after", "before", "middle", "after");
    }

    @Test
    void aFlakyScenarioFailsTheRunOnRequest() {
        project.with(Settings.RETRIES, 1).with(Settings.FAIL_ON_FLAKY, true).write("a.feature", """
                Feature: F
                Scenario: S
                When I send a GET request to "/echo"
                Then the API response should contain "Heard 2"
                """);

        Project.Ran ran = project.run();

        assertThat(ran.passed()).isFalse();
        assertThat(ran.output()).contains("1 flaky", "fail-on-flaky");
    }

    @Test
    void anApplicationThatDoesNotStartFailsEveryScenarioWithItsOutput() {
        shop.close();
        project.with(Settings.START, new StartCommand("echo No database&& exit 3", Path.of("")));
        project.write("a.feature", "Feature: F\nScenario: S\nWhen I go back");

        Project.Ran ran = project.run();

        assertThat(ran.passed()).isFalse();
        assertThat(ran.output()).contains("exited with code 3", "1 failed");
        assertThat(List.of("junit.xml", "report.html", "application.log"))
                .allSatisfy(name -> assertThat(project.report(name)).contains("No database"));
    }

    @Test
    void aFurtherRunInTheSameBrowserDoesItsFlowsOnceAgain() {
        Path feature = project.write("a.feature", """
                Feature: F
                Scenario: S
                Given I do "Note in" once
                And I do "Note in" once
                """);

        try (FeatureRunner runner = project.runner(OutputStream.nullOutputStream())) {
            assertThat(runner.run(List.of(feature.toString()))).isTrue();
            assertThat(runner.run(List.of(feature.toString()))).isTrue();
        }

        assertThat(shop.echoes).containsExactly("in", "in");
    }
}

package dev.porthole.bdd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureRunner;
import dev.porthole.bdd.team.TeamSteps;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

@Tag("browser")
@Timeout(60)
class ScaleTest {
    private Project project;

    @BeforeEach
    void createProject(@TempDir Path directory) {
        TeamSteps.CALLS.clear();
        project = new Project(directory).with(Settings.GLUE, List.of(TeamSteps.class.getPackageName()));
    }

    @Test
    void workersRunSideBySideInTheirOwnSessionsAndSerialOnesAlone() {
        project.write("a.feature", """
                Feature: F
                  Scenario Outline: <who>
                    Given I set the cookie "who" to "<who>"
                    When I meet another scenario
                    Then the cookie "who" should be "<who>"
                    Examples:
                      | who   |
                      | Ada   |
                      | Grace |
                """);
        project.write("b.feature", """
                @serial
                Feature: G
                  Scenario Outline: Alone
                    Given no other scenario is running
                    When I go to "about:blank"
                    Then no other scenario is running
                    Examples:
                      | n |
                      | 1 |
                      | 2 |
                """);

        project.with(Settings.SERVE, project.out().getParent()).with(Settings.WORKERS, 2);

        assertThat(project.with(Settings.TAGS, "not @serial").run().output()).contains("2 scenarios: 2 passed");
        assertThat(project.with(Settings.TAGS, "@serial").run().output()).contains("2 scenarios: 2 passed");
    }

    @Test
    void aPassOnRetryIsFlakyAndOnlyWhatStillFailsIsRerun() {
        project.write("a.feature", """
                Feature: F
                  Scenario: Steady
                    When "steady" fails the first 0 times
                  Scenario: Shaky
                    When "shaky" fails the first 1 times
                  Scenario: Broken
                    When "broken" fails the first 2 times
                """);

        Project.Ran first = project.with(Settings.RETRIES, 1).run();

        assertThat(first.passed()).isFalse();
        assertThat(first.output()).contains("3 scenarios: 1 passed, 1 flaky, 1 failed", "TeamSteps.java:");
        assertThat(project.report("junit.xml")).containsOnlyOnce("<flakyFailure");
        assertThat(JsonMapper.shared().readTree(project.report("cucumber.json")).at("/0/elements"))
                .hasSize(3);
        assertThat(project.report("messages.ndjson"))
                .containsOnlyOnce("\"gherkinDocument\"")
                .containsOnlyOnce("\"testRunFinished\"")
                .contains("\"attempt\":1", "\"willBeRetried\":true");

        Project.Ran second = project.run(FeatureRunner.Mode.RERUN_FAILED);

        assertThat(second.passed()).isTrue();
        assertThat(TeamSteps.CALLS)
                .extractingByKeys("steady", "shaky", "broken")
                .map(AtomicInteger::get)
                .containsExactly(1, 2, 3);
    }

    @Test
    void failFastLeavesTheRestSkipped() {
        project.write("a.feature", """
                Feature: F
                  Scenario: One
                    When "one" fails the first 1 times
                  Scenario: Two
                    When I note that "two" began
                """);

        Project.Ran ran = project.with(Settings.FAIL_FAST, true).run(FeatureRunner.Mode.LIVE);

        assertThat(ran.output()).contains("1 failed, 1 skipped", "\r\u001b[2K[0/2]  When \"one\" fails");
        assertThat(TeamSteps.CALLS).containsOnlyKeys("one");
        assertThat(project.report("junit.xml")).contains("<skipped");
    }

    @Test
    void aDeadBrowserFailsItsScenarioAndTheNextGetsAnother() {
        ProcessHandle.current().descendants().forEach(process -> TeamSteps.BEFORE.add(process.pid()));
        project.write("a.feature", """
                Feature: F
                  Scenario: Before
                    When the browser is killed
                    Then I should see "anything"
                  Scenario: After
                    Then the script "6 * 7" should return "42"
                """);

        assertThat(project.run().output()).contains("a.feature:4  Then I should see", "1 passed, 1 failed");
        assertThat(project.report("junit.xml")).contains("type=\"DISCONNECTED\"");
    }

    @Test
    void aWatchRunsAgainOnlyTheFeatureThatChanged() throws Exception {
        String feature = "Feature: F\nScenario: S\nWhen I note that \"%s\" began";
        Path file = project.write("a.feature", feature.formatted("a"));
        project.write("b.feature", feature.formatted("b"));
        var waiting = new Semaphore(0);
        var output = new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                if (toString(UTF_8).contains("Watching for changes")) {
                    reset();
                    waiting.release();
                }
            }
        };

        try (FeatureRunner runner = project.runner(output)) {
            var watch = CompletableFuture.runAsync(
                    () -> runner.watch(List.of(file.getParent().toString())));
            waiting.acquire();
            project.write("a.feature", "No Gherkin");
            waiting.acquire();
            project.write("a.feature", feature.formatted("changed"));
            waiting.acquire();
            runner.stop();
            watch.get();
        }

        assertThat(TeamSteps.CALLS).containsOnlyKeys("a", "b", "changed");
        assertThat(TeamSteps.CALLS.get("b")).hasValue(1);
    }
}

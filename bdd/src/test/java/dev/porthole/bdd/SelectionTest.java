package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureRunner;
import dev.porthole.report.shared.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest {
    private Project project;

    @BeforeEach
    void createProject(@TempDir Path directory) {
        project = new Project(directory);
        project.write("a.feature", """
                Feature: F
                  @smoke
                  Scenario: Cart (empty)
                    When I go back
                  Scenario Outline: Row
                    When I go to "<page>"
                    Examples:
                      | page |
                      | one  |
                      | two  |
                  @flow
                  Scenario: Shared
                    When I go back
                """);
    }

    @Test
    void aLineChoosesAScenarioARowOrAnOutline() {
        assertThat(chosen()).containsExactly("a.feature:3", "a.feature:9", "a.feature:10");
        assertThat(chosen("a.feature:4")).containsExactly("a.feature:3");
        assertThat(chosen("a.feature:10:3", "a.feature:10")).containsExactly("a.feature:3", "a.feature:10");
        assertThat(chosen("a.feature:5")).containsExactly("a.feature:9", "a.feature:10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"not @smoke", "not smoke", "not(smoke or other)"})
    void tagsChoose(String tags) {
        project.with(Settings.TAGS, tags);

        assertThat(chosen()).containsExactly("a.feature:9", "a.feature:10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cart (", "^Cart .*\\)$"})
    void aNameIsPlainTextOrAPattern(String name) {
        project.with(Settings.NAME, name);

        assertThat(chosen()).containsExactly("a.feature:3");
    }

    @Test
    void shardsHoldEveryScenarioOnceAndMergeEvenIfOneIsEmpty() {
        List<String> all = new ArrayList<>();
        List<Path> reports = new ArrayList<>();
        for (int shard = 1; shard <= 4; shard++) {
            reports.add(project.out().resolve("shard" + shard));
            project.with(Settings.SHARD, shard + "/4").with(Settings.OUT, reports.get(shard - 1));
            all.addAll(chosen());
        }
        Report.merge(reports, project.out());

        assertThat(all).containsExactly("a.feature:3", "a.feature:9", "a.feature:10");
        assertThat(project.report("junit.xml")).contains("Cart (empty)", "Row (line 9)", "Row (line 10)");
    }

    @Test
    void timingsGiveASlowScenarioAShardOfItsOwn() {
        project.dryRun();
        String results = project.report("results.ndjson")
                .replace("SKIPPED", "PASSED")
                .replaceAll("\"millis\":\\d+", "\"millis\":10")
                .replaceFirst("(Cart \\(empty\\).*?\"millis\":)10", "$1900");
        project.with(Settings.TIMINGS, project.write("earlier.ndjson", results));
        project.write("b.feature", "Feature: G\nScenario: New\nWhen I go back");

        project.with(Settings.SHARD, "1/2");
        assertThat(chosen()).containsExactly("a.feature:3");
        project.with(Settings.SHARD, "2/2");
        assertThat(chosen()).containsExactly("a.feature:9", "a.feature:10", "b.feature:2");

        project.with(Settings.TIMINGS, project.out().resolve("none.ndjson"));
        assertThat(project.refusal()).contains("There is no out/none.ndjson");
    }

    @Test
    void aDirectoryWithItsOwnSettingsIsAnotherProject() {
        project.write("other/porthole.properties", "timeout=1s");
        Path other = project.write("other/b.feature", "Feature: G\nScenario: S\nWhen I go back");

        assertThat(project.dryRun().output()).contains("Left out: other", "3 scenarios");
        assertThat(chosen("other")).containsExactly("other/b.feature:2");

        other.getParent().resolveSibling("a.feature").toFile().delete();

        assertThat(FeatureRunner.settingsAnchor(
                        List.of(other.getParent().getParent().toString())))
                .isEqualTo(other);
    }

    @Test
    void anExtensionInCapitalsIsAFeatureToo() {
        project.write("my files/B.FEATURE", "Feature: G\nScenario: S\nWhen I go back");

        assertThat(project.dryRun("my files").output()).contains("defined    my files/B.FEATURE:2", "1 defined");
    }

    @Test
    void aDryRunsReportIsNoProofThatNothingFailed() {
        project.dryRun();

        assertThatThrownBy(() -> project.run(FeatureRunner.Mode.DRY_RUN, FeatureRunner.Mode.RERUN_FAILED))
                .hasMessageContainingAll("is of a dry run", "Run without --rerun-failed.");
    }

    @Test
    void aGroupThatIsLeftOutIsNamed() {
        project.with(Settings.WITHOUT_STEPS, List.of("navigation"));

        assertThat(project.dryRun().output()).contains("its group \"navigation\" is left out");
    }

    private List<String> chosen(String... paths) {
        return project.dryRun(paths)
                .output()
                .lines()
                .filter(line -> line.startsWith("defined"))
                .map(line -> line.split(" +")[1])
                .toList();
    }
}

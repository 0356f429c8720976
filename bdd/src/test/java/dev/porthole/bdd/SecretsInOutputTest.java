package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.report.shared.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsInOutputTest {
    private static final Path LEAKS = Path.of("src/test/resources/leaks");

    @TempDir
    private Path directory;

    @Test
    @Tag("browser")
    void noPartOfASecretReachesAnOutput() throws IOException {
        Project project = withBrowser("secrets.feature");

        Project.Ran ran = project.run();

        assertThat(ran.output()).contains("5 scenarios: 5 failed", "did not keep that");
        assertThat(ran.output() + filesOf(project))
                .contains("typed " + Text.MASK)
                .doesNotContain("Heron", System.getenv("PATH").substring(0, 15));
    }

    @Test
    @Tag("browser")
    void prefixesAndWhatAFieldKeptAreMaskedAndOtherTextIsNot() throws IOException {
        Project project = withBrowser("parts.feature");

        String output = project.run().output() + filesOf(project);

        assertThat(output)
                .contains("7 scenarios: 7 failed", "typed " + Text.MASK)
                .doesNotContain("typed pas", "Heron", "90217735");
        assertThat(project.report("results.ndjson"))
                .contains("Forgot your password?", "Fill in \\\"Email\\\" with \\\"ada@example.com\\\"");
    }

    @Test
    void aPasswordIsKnownHoweverAFeatureWritesIt() throws IOException {
        Project project = with("written.feature").with(Settings.TAGS, "not @later");

        String output = project.dryRun().output() + filesOf(project);

        assertThat(output).doesNotContain("Heron");
        assertThat(project.report("messages.ndjson"))
                .contains(Stream.of("ada", "search", "hint", "seen", "table", "name", "row", "example")
                        .map(start -> start + "-readable")
                        .toList());
    }

    @Test
    void everyShardKnowsThePasswordsOfTheOthers() throws IOException {
        for (String shard : List.of("1", "2")) {
            var project = new Project(directory)
                    .with(Settings.SHARD, shard + "/2")
                    .with(Settings.OUT, directory.resolve(shard));
            project.write("a.feature", "Feature: A\nScenario: S\nWhen I fill in \"Password\" with \"shard-Heron\"");
            project.write("b.feature", "Feature: B\nScenario: S\nThen I should not see \"shard-Heron\"");
            assertThat(project.dryRun().passed()).isTrue();
        }
        var merged = new Project(directory);

        Report.merge(List.of(directory.resolve("1"), directory.resolve("2")), merged.out());

        assertThat(filesOf(merged)).contains("I should not see").doesNotContain("Heron");
    }

    @Test
    void aFeatureThatRunsAloneKnowsThePasswordsOfItsProject() {
        var project = new Project(directory);
        project.write(
                "features/a.feature", "Feature: A\nScenario: S\nWhen I fill in \"Password\" with \"other-Heron\"");
        project.write("features/b.feature", "Feature: B\nScenario: S\nThen I should not see \"other-Heron\"");

        project.dryRun("features/b.feature");

        assertThat(filesOf(project)).contains("I should not see").doesNotContain("Heron");
    }

    @Test
    void aSyntaxErrorDoesNotQuoteAPassword() {
        var project = new Project(directory);
        project.write(
                "a.feature",
                "Feature: F\nScenario: S\nWhen I reload the page\nand I fill in \"Password\" with \""
                        + "Heron".repeat(30) + "\"");

        assertThat(project.refusal()).contains("a.feature:4", Text.MASK).doesNotContain("Heron");
    }

    @Test
    void aSyntaxErrorDoesNotQuoteARowOfValues() {
        var project = new Project(directory);
        project.write(
                "a.feature", "Feature: F\nScenario: S\nWhen I fill in the following:\n| A | b |\n| PIN | Heron | c |");

        assertThat(project.refusal()).contains("a.feature:5").doesNotContain("Heron");
    }

    private Project withBrowser(String feature) throws IOException {
        return with(feature).with(Settings.SERVE, LEAKS).with(Settings.TIMEOUT, Duration.ofMillis(700));
    }

    private Project with(String feature) throws IOException {
        Files.copy(LEAKS.resolve(feature), directory.resolve(feature));
        return new Project(directory);
    }

    private static String filesOf(Project project) {
        return Stream.of("junit.xml", "cucumber.json", "messages.ndjson", "report.html", "results.ndjson")
                .map(project::report)
                .collect(Collectors.joining("\n"));
    }
}

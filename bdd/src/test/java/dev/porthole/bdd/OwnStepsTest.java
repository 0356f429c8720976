package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.bdd.clashing.ClashingSteps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnStepsTest {
    private static final String FEATURE = """
            Feature: F
              @flow
              Scenario: Sign as ${name}
                When I sign as "${name}" in the "Name" field
              Scenario: Own steps in a flow, on the current tab
                Given I am on the homepage
                And I open a new tab
                And I go to "/form.html"
                When I do "Sign as Ada"
                Then I should see "name=Ada"
            """;

    @AutoClose
    private static final ShopServer SHOP = new ShopServer();

    @TempDir
    Path directory;

    @Test
    @Tag("browser")
    void stepsOnTheirOwnClassPathGetTheSamePage() throws IOException {
        var project = new Project(directory);
        project.write("a.feature", FEATURE);
        project.write("b.feature", """
                Feature: G
                  Scenario Outline: A cell with quotes
                    Given I am on "/form.html"
                    When I sign as "<name>" in "Name"
                    Then I should see "name=say \\"hi\\" \\\\;"
                    Examples:
                      | name        |
                      | say "hi" \\\\ |
                """);
        String source = Files.readString(Path.of("src/test/java/dev/porthole/bdd/team/SigningSteps.java"));
        Path copy = project.write("steps/acme/SigningSteps.java", source.replace("dev.porthole.bdd.team", "acme"));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", copy.toString()))
                .isZero();

        Project.Ran ran = project.with(Settings.BASE_URL, SHOP.url())
                .with(Settings.GLUE, List.of("acme"))
                .with(Settings.CLASSPATH, List.of(directory.resolve("steps")))
                .run();

        assertThat(ran.output()).contains("2 scenarios: 2 passed");
    }

    @Test
    @Tag("browser")
    void theStepsRunInATeamsOwnCucumberSuite() {
        var project = new Project(directory);
        project.write("porthole.properties", "out=out\nbase-url=" + SHOP.url());

        var summary = project.runInCucumber(FEATURE, "dev.porthole.bdd.team");

        assertThat(summary.getFailures()).map(failure -> failure.getException()).isEmpty();
        assertThat(summary.getTestsSucceededCount()).isEqualTo(1);
        assertThat(summary.getTestsAbortedCount()).as("the flow").isEqualTo(1);
    }

    @Test
    void aClashSaysWhichGroupToLeaveOut() {
        var project = new Project(directory).with(Settings.GLUE, List.of(ClashingSteps.class.getPackageName()));
        project.write("a.feature", "Feature: F\nScenario: S\nWhen I press \"Save\"");

        assertThat(project.dryRun().output()).contains("a.feature:3", "ClashingSteps.press", "--without-steps pointer");
        assertThat(project.with(Settings.WITHOUT_STEPS, List.of("pointer"))
                        .dryRun()
                        .passed())
                .isTrue();
    }
}

package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.bdd.earlier.EarlierSteps;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** "I try to" and "within N seconds", and how they and other new sentences give way to a team's own. */
class StepModifiersTest {
    private static final String WITH_EARLIER_STEPS = """
            Feature: F
              Scenario: S
                Given I am on "/form.html"
                When I try to press "Nothing"
                And I fill in "Name" with "${ran}"
                Then "Name" should contain "try Nothing"
                And I should see "Nothing" within 7 seconds
                When I fill in "Name" with "${ran}" within 20 seconds
                Then "Name" should contain "Nothing in 7"
                And I should never see "Send"
                When I try to give my age as 1000 within 20 seconds
                And I try to fill in the following:
                  | Name | ${ran} |
                Then "Name" should contain "never"
                And "Age" should contain "100"
            """;

    @AutoClose
    private static final ShopServer SHOP = new ShopServer();

    @TempDir
    Path directory;

    @Test
    @Tag("browser")
    void aTeamsDefinitionWinsInARun() {
        var project = new Project(directory)
                .with(Settings.BASE_URL, SHOP.url())
                .with(Settings.GLUE, List.of(EarlierSteps.class.getPackageName()));
        project.write("a.feature", WITH_EARLIER_STEPS);

        assertThat(project.run().output()).contains("1 scenario: 1 passed");
    }

    @Test
    @Tag("browser")
    void aTeamsDefinitionWinsInItsOwnCucumberSuite() {
        var project = new Project(directory);
        project.write("porthole.properties", "base-url=" + SHOP.url() + "\nout=out");

        var summary = project.runInCucumber(WITH_EARLIER_STEPS, EarlierSteps.class.getPackageName());

        assertThat(summary.getFailures()).map(failure -> failure.getException()).isEmpty();
        assertThat(summary.getTestsSucceededCount()).isEqualTo(1);
    }

    @Test
    @Tag("browser")
    void eachPhraseAppliesToItsOwnStepAlone() {
        var project = new Project(directory).with(Settings.BASE_URL, SHOP.url());
        project.write("a.feature", """
                Feature: F
                  Background:
                    Given I am on "/form.html"
                  Scenario: A timeout from a variable
                    When I remember "0.3" as "wait"
                    And I try to press "Sned" within ${wait} seconds
                  Scenario: The next fill is verified again
                    When I try to fill in "Age" with "1000"
                    And I fill in "Age" with "2000"
                  Scenario: What shows
                    Then I should never see "Send"
                """);

        assertThat(project.run().output())
                .contains("3 scenarios: 3 failed", "300 ms", "I try to press \"Send\" within ${wait} seconds")
                .contains("a.feature:9", "did not keep \"2000\"", "begin that step with \"I try to\"")
                .contains("Expected never to see \"Send\"");
    }

    @Test
    void aMisspeltSentenceIsUndefinedAndItsSuggestionKeepsThePhrases() {
        var project = new Project(directory);
        project.write("a.feature", "Feature: F\nScenario: S\nWhen I try to fil in \"Age\" with \"9\" within 2 seconds");

        assertThat(project.dryRun().output())
                .contains("undefined", "When I try to fill in \"Age\" with \"9\" within 2 seconds");
    }
}

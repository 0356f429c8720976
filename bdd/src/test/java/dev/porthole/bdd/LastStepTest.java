package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("browser")
class LastStepTest {
    @Test
    void aScenarioFailsIfThePageDropsItsLastFillWhenTheFieldIsLeft(@TempDir Path directory) {
        Project project = new Project(directory).with(Settings.SERVE, directory);
        project.write("index.html", """
                <label>Code <input onblur="value = ''"></label> <label>Note <input></label>
                """);
        project.write("form.feature", """
                Feature: Form
                  Scenario: Dropped
                    Given I am on the homepage
                    When I fill in "Code" with "TEA"
                    Then I should see "Note"
                  Scenario: Kept
                    Given I am on the homepage
                    When I fill in "Note" with "Ring twice"
                """);

        assertThat(project.run().output())
                .contains("form.feature:2  After the last step\n  The \"Code\" field did not keep \"TEA\"")
                .contains("2 scenarios: 1 passed, 1 failed");
        assertThat(project.report("junit.xml")).containsOnlyOnce("<failure");
    }
}

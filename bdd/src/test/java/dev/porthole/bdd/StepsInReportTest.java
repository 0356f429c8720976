package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Text;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class StepsInReportTest {
    @TempDir
    private Path directory;

    @Test
    void aStepHasItsTableItsDocStringAndTheStepsOfItsFlowWithoutTheirSecrets() {
        var project = new Project(directory);
        project.write("a.feature", """
                Feature: F
                  @flow
                  Scenario: Outer
                    Given I remember "one" as "first"
                    And I do "Missing"
                    And I fill in "Password" with "inner-Heron"
                    And I fill in "API key" with:
                      \"""
                      written-Heron
                      \"""
                  Scenario: S
                    When I do "Outer" with:
                      | user     | ada         |
                      | password | table-Heron |
                """);

        project.run();

        JsonNode call = JsonMapper.shared()
                .readTree(project.report("results.ndjson").lines().toList().get(1))
                .at("/attempts/0/steps/0");
        assertThat(call.path("table")).hasToString("[[\"user\",\"ada\"],[\"password\",\"" + Text.MASK + "\"]]");
        assertThat(call.path("status").asString()).isEqualTo("FAILED");
        assertThat(ofInnerSteps(call, "status")).containsExactly("PASSED", "FAILED", "SKIPPED", "SKIPPED");
        assertThat(ofInnerSteps(call, "text")).contains("I fill in \"Password\" with \"" + Text.MASK + '"');
        assertThat(ofInnerSteps(call, "docString")).endsWith(Text.MASK);
        assertThat(project.report("report.html")).doesNotContain("Heron");
    }

    private static List<String> ofInnerSteps(JsonNode call, String field) {
        return call.path("steps")
                .valueStream()
                .map(step -> step.path(field).asString())
                .toList();
    }
}

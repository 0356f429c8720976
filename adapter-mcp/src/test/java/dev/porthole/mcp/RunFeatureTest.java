package dev.porthole.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.mcp.shared.ToolService;
import dev.porthole.mcp.team.DeskSteps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The directory for reports is part of the workspace, so the features stand there. The server has no base URL. */
class RunFeatureTest extends WithToolSet {
    private Path project;

    @Override
    Settings choose(Settings usual) {
        return usual.with(Settings.GLUE, List.of(DeskSteps.class.getPackageName()))
                .with(Settings.ALLOW_ORIGIN, List.of(pages.url("")))
                .with(Settings.TIMEOUT, Duration.ofSeconds(10));
    }

    @BeforeEach
    void openTheDesk() throws IOException {
        project = Files.createTempDirectory(directory, "project");
        DeskSteps.NOTES.clear();
        client.ok("browser_navigate", "url", pages.url("/desk.html"));
    }

    private String write(String name, String text) throws IOException {
        Path file = project.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }

    private String failureOf(String steps) throws IOException {
        String file = write("one.feature", "Feature: F\nScenario: S\nGiven I am on \"/desk.html\"\n" + steps);
        return client.refused("browser_run_feature", "path", file);
    }

    @Test
    void itStaysAtTheFailureAndTheMendedScenarioStartsClean() throws IOException {
        String feature = """
                Feature: Desk
                  Background:
                    Given I am on "/desk.html"
                  Scenario: Sending
                    Then the cookie "seen" should not exist
                    When I set the cookie "seen" to "yes"
                    And I fill in "Name" with "Ada"
                    And I press "Sennd" within 0.2 seconds
                    Then I should see "Sent Ada"
                """;
        String file = write("desk.feature", feature);

        String reply = client.refused("browser_run_feature", "path", file + ":4");

        assertThat(reply).contains("desk.feature:8  And I press \"Sennd\"", "Did you mean the \"Send\" button?");
        assertThat(client.ok("browser_click", "target", Client.ref(reply, "button \"Send\"")))
                .contains("Sent Ada");

        write("desk.feature", feature.replace("\"Sennd\" within 0.2 seconds", "\"Send\""));
        assertThat(client.ok("browser_run_feature", "path", file)).contains("Passed: ", "Sending", "Sent Ada");
    }

    @Test
    void outlinesFlowsTablesAndDocStringsWork() throws IOException {
        write("flows.feature", """
                Feature: Flows
                  @flow
                  Scenario: Sign as ${who}
                    When I sign the desk as "${who}"
                """);
        String file = write("desk.feature", """
                Feature: Desk
                  Scenario Outline: Sending as <who>
                    Given I am on "/desk.html"
                    When I fill in the following:
                      | Size | <size> |
                    And I fill in "Notes" with:
                      \"""
                      For <who>
                      \"""
                    And I do "Sign as <who>"
                    Then I should see "Sent <who> <size>"
                    And "Notes" should contain "For <who>"
                    Examples:
                      | who   | size  |
                      | Ada   | Large |
                      | Grace | Small |
                """);

        assertThat(client.ok("browser_run_feature", "path", file + ":15"))
                .contains("Sent Ada Large")
                .doesNotContain("Grace");
        assertThat(client.ok("browser_run_feature", "path", file))
                .contains(":15  Sending as Ada", ":16  Sending as Grace", "Sent Grace Small");
        assertThat(client.refused("browser_run_feature", "path", file + ":99"))
                .contains("The nearest starts at line 2");
    }

    @Test
    void whatComesAfterAFailedScenarioWaitsUntilTheSessionCloses() throws IOException {
        String file = write("features/desk.feature", """
                Feature: Desk
                  @before-run
                  Scenario: Set up
                    When I remember "7" as "shelf"
                  @after-run
                  Scenario: Tear down
                    When I note "torn down ${shelf}"
                  @flow
                  Scenario: Tidy
                    When I note "tidied"
                  @hooked
                  Scenario: Counting
                    Given I do "Tidy" at the end
                    When I note "${title} on ${shelf}"
                    Then the books balance
                """);

        assertThat(client.refused("browser_run_feature", "path", file + ":12"))
                .contains("desk.feature:15  Then the books balance", "They are 3 short");
        assertThat(DeskSteps.NOTES).containsExactly("Counting on 7");

        client.ok("browser_close");
        assertThat(DeskSteps.NOTES).containsExactly("Counting on 7", "after FAILED", "tidied", "torn down 7");
    }

    @Test
    void aFeatureObeysThePolicyAndGetsNoOtherVariable() throws IOException {
        try (var other = new Pages()) {
            assertThat(failureOf("When I go to \"" + other.url("/desk.html") + "\""))
                    .contains("allow-origin");
            assertThat(failureOf("When I send a GET request to \"" + other.url("/account.json") + "\""))
                    .contains("allow-origin");
        }
        assertThat(failureOf("When I go to \"" + project.toUri() + "\"")).contains("only http and https");
        assertThat(failureOf("When I fill in \"Name\" with \"${env.PATH}\"")).contains("AGENT_PATH is not set");
    }

    @Test
    void aFeatureUsesNoFileOutsideTheWorkspace(@TempDir Path outside) throws IOException {
        String file = Files.writeString(
                        outside.resolve("other.feature"), "Feature: Other\nScenario: S\nWhen I note \"x\"")
                .toString()
                .replace('\\', '/');
        write(".env", "KEY=1");

        assertThat(List.of(
                        client.refused("browser_run_feature", "path", file + ":2"),
                        client.refused("browser_run_feature", "path", file + "x"),
                        failureOf("When I attach the file \"" + file + "\" to \"Document\""),
                        failureOf("When I load the signed-in state from \"" + file + "\""),
                        failureOf("When I save the signed-in state as \"" + file + ".json\"")))
                .allSatisfy(reply -> assertThat(reply).contains("outside the workspace"));
        assertThat(failureOf("When I attach the file \".env\" to \"Document\"")).contains("is hidden");
        assertThat(failureOf("When I save the signed-in state as \"one.feature\""))
                .contains("exists already");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkLeadsToNoFlowOrBaselineOutsideTheWorkspace(@TempDir Path outside) throws IOException {
        Path flows = Files.writeString(
                outside.resolve("flows.feature"), "Feature: F\n@flow\nScenario: Far\nWhen I note \"far\"");
        Files.createSymbolicLink(project.resolve("flows.feature"), flows);
        Files.createSymbolicLink(project.resolve("baselines"), outside);

        assertThat(failureOf("When I do \"Far\"")).contains("There is no flow \"Far\"");
        assertThat(failureOf("Then the page should look like \"desk\"")).contains("outside the workspace");
        assertThat(DeskSteps.NOTES).isEmpty();
    }

    @Test
    void anExportRunsWithThePasswordThatTheAgentEntered() throws IOException {
        Path file = project.resolve("export.feature");
        client.ok("browser_type", "target", "Password", "text", "heron-4711", "submit", true);
        client.ok("browser_steps", "steps", "I should see \"false 10\"");
        client.ok("browser_export_feature", "name", "Entering", "path", file.toString());
        client.ok("browser_close");

        assertThat(Files.readString(file)).contains("${env.PASSWORD}").doesNotContain("heron-4711");
        assertThat(client.ok("browser_run_feature", "path", file.toString()))
                .contains("Passed: ", "false 10")
                .doesNotContain("heron-4711");
    }

    @Test
    void aFeatureCannotChooseWhereTheHeadersGo() throws IOException {
        String file = write(
                "one.feature",
                "# Run it with: porthole run THIS_FILE --base-url " + pages.url("")
                        + "\nFeature: F\nScenario: S\nGiven I am on \"/desk.html\"");

        try (var staging = new ToolService(
                Settings.load().with(Settings.OUT, directory).with(Settings.HEADERS, List.of("X-Key: heron-4711")))) {
            assertThat(new Client(staging, "test").refused("browser_run_feature", "path", file))
                    .contains("Set base-url");
        }
    }

    @Test
    void aFeatureThatDoesNotParseKeepsItsPassword() throws IOException {
        assertThat(failureOf("Whn I fill in \"Password\" with \"heron-4711\""))
                .contains("one.feature:4")
                .doesNotContain("heron-4711");
    }

    @Test
    void aFileOfFlowsThatDoesNotParseKeepsItsPassword() throws IOException {
        String flows = write("flows.feature", """
                Feature: Flows
                  @flow
                  Scenario: Enter
                    Given I am on "/desk.html"
                    Whn I fill in "Password" with "egret-0815"
                """);

        assertThat(List.of(
                        failureOf("When I do \"Enter\""),
                        client.refused("browser_export_feature", "name", "More", "path", flows, "append", true)))
                .allSatisfy(
                        reply -> assertThat(reply).contains("flows.feature:5").doesNotContain("egret-0815"));
    }

    @Test
    void theProjectsStepsAndFlowsWorkAsSentences() {
        assertThat(client.ok("browser_steps", "steps", "I sign the desk as \"Ada\""))
                .contains("Sent Ada");
        assertThat(client.ok("browser_steps", "steps", "I do \"send the form as Grace\" with:\n| size | Large |"))
                .contains("Sent Grace Large");
    }

    @Test
    void aToolListsTheProjectsStepsAndFlows() {
        assertThat(client.ok("browser_list_steps")).contains("fill in", "I sign the desk as", "send the form as");
        assertThat(client.ok("browser_list_steps", "word", "your"))
                .contains("I sign the desk as", "send the form as")
                .doesNotContain("fill in");
        assertThat(client.refused("browser_list_steps", "word", "clik")).contains("Did you mean click?");
    }

    @Test
    void aNamedUserLastsAndEveryToolWorksAsThatUser() {
        String switched = client.ok(
                "browser_steps",
                "steps",
                "I set the cookie \"who\" to \"first\"\nI am the user \"Grace\"\nI go to \"" + pages.url("/table.html")
                        + "\"");

        assertThat(switched).contains("```yaml").doesNotContain("```diff");
        client.ok("browser_steps", "steps", "the cookie \"who\" should not exist");
        assertThat(client.ok("browser_snapshot")).contains("/table.html");
        String desk = client.ok("browser_navigate", "url", pages.url("/desk.html"));
        assertThat(client.ok("browser_click", "target", Client.ref(desk, "button \"Send\"")))
                .contains("Sent");
        client.ok("browser_steps", "steps", "I should see \"Sent\"\nthe cookie \"who\" should not exist");
    }
}

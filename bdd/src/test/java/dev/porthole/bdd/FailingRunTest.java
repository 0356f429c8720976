package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.Text;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run in which much goes wrong, and what it leaves behind. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FailingRunTest {
    private static final String SECRET = System.getenv("PATH");

    private Project project;
    private Project.Ran ran;

    @BeforeAll
    void run(@TempDir Path directory) throws IOException {
        int closedPort;
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closedPort = socket.getLocalPort();
        }
        project = new Project(directory).with(Settings.TIMEOUT, Duration.ofMillis(700));
        project.write("out/screenshots/mine.jpg", "not Porthole's");
        project.write("out/screenshots/old-3.jpg", "from the last run");
        project.write(
                "out/screenshots/.written",
                Files.readString(Path.of("src/test/resources/dev/porthole/bdd/version-1/written.txt")));
        project.write("shop.feature", """
                Feature: Shop
                  Scenario: A slip
                    Given I am on the homepage
                    When I press "Load ordres"
                  Scenario: Twins, in a flow
                    When I do "Edit someone"
                  @flow
                  Scenario: Edit someone
                    Given I am on "/pointer.html"
                    When I press "Edit"
                  Scenario: A secret
                    Given I am on "/form.html"
                    When I fill in "Notes" with "${env.PATH}"
                    And I press "Echo the notes"
                    Then print "It is ${env.PATH}"
                    And the script "document.forms[0].notes.value" should return "something else"
                  Scenario: Nobody home
                    Given I am on "http://127.0.0.1:%d/"
                  Scenario: Unknown words
                    When I clik "Save"
                    And I folow "Help"
                """.formatted(closedPort));
        try (var shop = new ShopServer()) {
            ran = project.with(Settings.BASE_URL, shop.url()).run();
            assertThat(shop.echoes).containsExactly(SECRET);
        }
    }

    @Test
    void aFailureHasItsPlaceItsCauseAndASentenceToPaste() {
        assertThat(ran.passed()).isFalse();
        assertThat(ran.output())
                .containsSubsequence(
                        "shop.feature:4  When I press \"Load ordres\"\n  No button \"Load ordres\" appeared",
                        "When I press \"Load orders\"\n",
                        "  Screenshot and trace: out/report.html")
                .contains("5 scenarios: 4 failed, 1 undefined")
                .doesNotContain("\tat ", "Exception", "\u001b");
    }

    @Test
    void aFailureInAFlowNamesBothPlacesAndEachRival() {
        assertThat(ran.output())
                .containsSubsequence(
                        "shop.feature:6  When I do \"Edit someone\"\n  shop.feature:10  When I press \"Edit\"",
                        "When I press \"Edit\" in the \"Ada\" row",
                        "When I press \"Edit\" in the \"Grace\" row");
    }

    @Test
    void anUnreachableAddressAndEveryUndefinedStepHaveTheirLines() {
        assertThat(ran.output())
                .contains("shop.feature:18  Given I am on", "When I click \"Save\"", "And I follow \"Help\"");
    }

    @Test
    void aValueFromTheEnvironmentIsInNoOutput() {
        assertThat(ran.output()).contains("It is " + Text.MASK).doesNotContain(SECRET);
        assertThat(List.of("junit.xml", "cucumber.json", "messages.ndjson", "report.html", "results.ndjson"))
                .allSatisfy(name -> assertThat(project.report(name)).as(name).doesNotContain(SECRET));
    }

    @Test
    void aLoginInTheBaseUrlIsInNoOutput(@TempDir Path directory) throws IOException {
        var staging = new Project(directory);
        staging.write(
                "a.feature",
                "Feature: F\nScenario: S\nGiven I am on the homepage\nThen print current URL\nAnd I do \"x\"");
        try (var shop = new ShopServer()) {
            staging.with(Settings.BASE_URL, shop.url().replace("://", "://ada:sesame-99@"));

            assertThat(staging.run().output()).contains("There is no flow").doesNotContain("sesame-99");
        }
        assertThat(staging.report("results.ndjson")).contains(Text.MASK + "@").doesNotContain("sesame-99");
    }

    @Test
    void theReportsHoldTheFailureAndItsPicture() {
        JsonNode scenarios =
                JsonMapper.shared().readTree(project.report("cucumber.json")).at("/0/elements");

        assertThat(scenarios).hasSize(5);
        assertThat(scenarios.at("/0/steps/1/result/status").asString()).isEqualTo("failed");
        assertThat(scenarios.at("/0/after").findValuesAsString("mime_type")).containsExactly("image/jpeg");
        assertThat(project.report("junit.xml")).contains("shop.feature:4  When I press \"Load ordres\"");
        assertThat(project.report("messages.ndjson").lines()).last().asString().contains("\"success\":false");
    }

    @Test
    void onlyOurOwnOldScreenshotsAreRemoved() {
        assertThat(project.out().resolve("screenshots").toFile().list())
                .contains("mine.jpg")
                .doesNotContain("old-3.jpg")
                .anyMatch(name -> name.endsWith("shop-2.jpg"));
    }
}

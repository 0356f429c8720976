package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("browser")
class ScenarioDataTest extends NotingProject {

    @Test
    void valuesStayTextAndDatesAndUniqueNamesAreFilledIn() {
        project.with(Settings.REPEAT, 2).write("a.feature", """
                Feature: F
                Scenario: S
                Given I remember "a\\", \\"admin\\": true&b=/#" as "odd"
                And I remember "7" as "id"
                When I send a GET request to "/api/echo?q=${odd}"
                And I send a POST request to "/api/echo" with:
                  \"""
                  {"in": "<${odd}>", "out": ${odd}, "id": ${id}}
                  \"""
                Then the API response should have "in" set to "<${odd}>"
                And the API response should have "out" set to "${odd}"
                And the API response should contain "{\\"id\\": 7}"
                And the API response should not contain "{\\"admin\\": true}"
                When I send a POST request to "/api/echo" with:
                  \"""xml
                  <a>${odd}</a>
                  \"""
                And I do "Note ${unique}.${unique}"
                And the time is "2031-12-31 09:30"
                And 2 days pass
                And I do "Note ${today-1d:dd.MM.yyyy}"
                And I remember "mine" as "today"
                And I do "Note ${today}"
                """);

        Project.Ran ran = project.run();

        assertThat(ran.passed()).as(ran.output()).isTrue();
        assertThat(ran.output()).contains("S (run 1 of 2)", "S (run 2 of 2)", "2 scenarios: 2 passed");
        assertThat(shop.echoes.get(0)).isEqualTo("q=a%22%2C%20%22admin%22%3A%20true%26b%3D%2F%23");
        assertThat(shop.echoes.get(2)).isEqualTo("<a>a&quot;, &quot;admin&quot;: true&amp;b=/#</a>");
        assertThat(shop.echoes.get(3)).matches("([a-z][a-z0-9]{9})\\.\\1").isNotEqualTo(shop.echoes.get(9));
        assertThat(shop.echoes.get(4)).isEqualTo("01.01.2032");
        assertThat(shop.echoes.get(5)).isEqualTo("mine");
        assertThat(project.report("messages.ndjson")).doesNotContain("\"willBeRetried\":true");
    }

    @Test
    void cleanUpRunsNewestFirstAfterAFailureAndFailsAScenarioThatPassed() {
        project.write("a.feature", """
                Feature: F
                Scenario: Fails
                Given I do "Note first" at the end
                And I do "Fail" at the end
                And I remember "second" as "name"
                And I do "Note ${name}" at the end
                And I remember "changed" as "name"
                When I send a GET request to "/gone"
                And I do "Note never" at the end
                Scenario: Passes
                Given I do "Fail" at the end
                """);

        Project.Ran ran = project.run();

        assertThat(shop.echoes).containsExactly("second", "first");
        assertThat(ran.output()).contains("/gone", "a.feature:10  At the end", "flows.feature:7", "2 failed");
    }

    @Test
    void onceRunsAFlowOneTimeAndHandsOnWhatItLeft() {
        project.with(Settings.WORKERS, 3).write("a.feature", """
                Feature: F
                @flow
                Scenario: Visit as ${name}
                Given I do "Note ${name}"
                And I set the cookie "user" to "${name}"
                And I am on "/visits.html"
                And I remember "ticket of ${name}" as "ticket"
                Scenario Outline: S
                Given I do "Visit as <name>" once
                Then I should be on "/visits.html"
                And I should see "user=<name>"
                And the local storage item "visits" should exist
                And print "Got ${ticket}"
                Examples:
                | name  |
                | ada   |
                | ada   |
                | ada   |
                | grace |
                Scenario: Broken
                Given I do "Fail" once
                Scenario: Broken too
                Given I do "Fail" once
                """);

        Project.Ran ran = project.run();

        assertThat(ran.output()).contains("4 passed, 2 failed", "Got ticket of grace", "flows.feature:7", "status 404");
        assertThat(ran.output().split("Got ticket of ada")).hasSize(4);
        assertThat(shop.echoes).containsExactlyInAnyOrder("ada", "grace");
    }

    @Test
    void eachUserIsInTheReportWithTheirCallsAndNoSecret() {
        project.with(Settings.TIMEOUT, Duration.ofSeconds(1)).write("a.feature", """
                Feature: F
                Scenario: S
                Given I am the user "Ada"
                And the API header "Authorization" is "Bearer heron-4471"
                And I send a POST request to "/api/echo"
                And I am on "/orders.html"
                When I am the user "Grace"
                And I am on "/form.html"
                And I do "Note cleaned" at the end
                Then the API response status should be 201
                """);

        assertThat(project.run().output()).contains("There is no API response yet");

        assertThat(project.report("results.ndjson"))
                .contains("/orders.html\\\" (as Ada)", "/form.html\\\" (as Grace)", "Ada's page at the end")
                .contains(
                        "POST " + shop.url() + "/api/echo: 201", shop.url() + "/orders.html", shop.url() + "/form.html")
                .doesNotContain("heron");
    }

    @Test
    void aButtonThatDoesNotCloseItsBannerIsNamed() {
        project.with(Settings.TIMEOUT, Duration.ofSeconds(1)).write("a.feature", """
                Feature: F
                Scenario: S
                Given I press "Echo the notes" whenever it appears
                And I am on "/form.html"
                When I check "Terms"
                """);

        assertThat(project.run().output()).contains("pressing it did not make it go away");
    }

    @Test
    void onceHandsOnNoStateThatLaterScenariosCannotUse() {
        project.write("a.feature", """
                Feature: F
                @flow
                Scenario: Switch
                Given I am the user "Ada"
                @flow
                Scenario: Tidy
                Given I do "Note gone" at the end
                Scenario: Tries
                Given I try to do "Fail" once
                Scenario: Needs
                Given I do "Fail" once
                Scenario: Switches
                Given I do "Switch" once
                Scenario: Stays
                Given I am the user "Ada"
                And I do "Switch" once
                Scenario: Tidies
                Given I do "Tidy" once
                """);

        assertThat(project.run().output())
                .contains("status 404", "once cannot change the user", "once cannot clean up", "2 passed, 3 failed");
        assertThat(shop.echoes).isEmpty();
    }

    @Test
    void cleanUpHasTheHeadersOfItsOwnTime() {
        project.write("a.feature", """
                Feature: F
                @flow
                Scenario: Tidy
                When I send a POST request to "/api/echo" with:
                  \"""
                  not JSON
                  \"""
                Scenario: S
                Given the API header "Content-Type" is "text/plain"
                And I do "Tidy" at the end
                And the API header "Content-Type" is "application/json"
                """);

        Project.Ran ran = project.run();

        assertThat(ran.passed()).as(ran.output()).isTrue();
        assertThat(shop.echoes).containsExactly("not JSON");
    }

    @Test
    void credentialsAreMaskedOnceEscapedAndInStepsThatNeverRun() {
        project.write("a.feature", """
                Feature: F
                Background:
                Given I remember "a\\"b'c-heron" as "password"
                Scenario: JSON
                When I send a POST request to "/missing" with:
                  \"""
                  {"note": "${password}"}
                  \"""
                And the API header "Authorization" is "Bearer egret-4471"
                Scenario: XML
                When I send a POST request to "/missing" with:
                  \"""xml
                  <note>${password}</note>
                  \"""
                """);

        assertThat(List.of(project.run().output(), project.report("results.ndjson"), project.report("messages.ndjson")))
                .allSatisfy(text -> assertThat(text).contains("********").doesNotContain("heron", "egret"));
    }
}

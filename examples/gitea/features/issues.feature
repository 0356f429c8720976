Feature: Issues

  Background:
    Given I do "Sign in as ${ada}" once
    And I do "Give Ada the repository ${unique}"

  Scenario: Reporting a fault
    When I go to "/${ada}/${unique}/issues/new"
    And I fill in "Title" with "Rope is frayed"
    And I press "Create Issue"
    Then I should see the "Rope is frayed #1" heading
    When I send a GET request to "/api/v1/repos/${ada}/${unique}/issues/1"
    Then the API response should contain:
      """
      {"title": "Rope is frayed", "state": "open", "user": {"login": "${ada}"}}
      """

  Scenario: Closing an issue
    Given I send a POST request to "/api/v1/repos/${ada}/${unique}/issues" with:
      """
      {"title": "Lamp flickers"}
      """
    And I remember "number" from the API response as "issue"
    When I go to "/${ada}/${unique}/issues/${issue}"
    And I press "Close Issue"
    Then I should see "closed this issue"

  Scenario: A milestone that is due next week
    When I go to "/${ada}/${unique}/milestones/new"
    And I fill in "Title" with "Before the storms"
    And I fill in "Due Date (optional)" with "${today+1w}"
    And I press "Create Milestone"
    Then I should see "${today+1w:MMM d, yyyy}"

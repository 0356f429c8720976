Feature: Before and after the run
  Every run has two people of its own, so runs can share a server.

  @before-run
  Scenario: Create the people
    Given I remember "ada-${unique}" as "ada"
    And I remember "grace-${unique}" as "grace"
    When I do "Create the user ${ada}"
    And I do "Create the user ${grace}"
    And I do "Get a token for ${ada}"
    Then I remember "sha1" from the API response as "ada token"

  @after-run
  Scenario: Delete the people, and all that they own
    When I do "Delete the user ${ada}"
    And I do "Delete the user ${grace}"
    And I try to send a GET request to "/api/v1/users/${ada}"
    Then the API response status should be 404

Feature: Flows
  What scenarios need, but do not test.

  @flow
  Scenario: Sign in as ${user}
    Given I am on "/user/login"
    When I fill in "Username or Email Address" with "${user}"
    And I fill in "Password" with "fair-winds-77"
    And I press "Sign In"
    Then I should see "Repositories"

  @flow
  Scenario: Create the user ${user}
    Given I am the user "Administrator"
    And I use basic authentication as "harbourmaster" with password "harbour-lights"
    When I send a POST request to "/api/v1/admin/users" with:
      """
      {"username": "${user}", "email": "${user}@example.com", "password": "fair-winds-77", "must_change_password": false}
      """

  @flow
  Scenario: Delete the user ${user}
    Given I am the user "Administrator"
    And I use basic authentication as "harbourmaster" with password "harbour-lights"
    When I send a DELETE request to "/api/v1/admin/users/${user}?purge=true"

  @flow
  Scenario: Get a token for ${user}
    Given I am the user "${user}"
    And I use basic authentication as "${user}" with password "fair-winds-77"
    When I send a POST request to "/api/v1/users/${user}/tokens" with:
      """
      {"name": "tests", "scopes": ["all"]}
      """

  @flow
  Scenario: Give Ada the repository ${name}
    Given the API header "Authorization" is "token ${ada token}"
    When I send a POST request to "/api/v1/user/repos" with:
      """
      {"name": "${name}", "auto_init": true, "default_branch": "main"}
      """
    Then I do "Delete Ada's repository ${name}" at the end

  @flow
  Scenario: Delete Ada's repository ${name}
    When I send a DELETE request to "/api/v1/repos/${ada}/${name}"

Feature: A suite of the team's own

  Scenario: Needs no browser
    Given the team's own step

  Scenario: Mixes steps
    Given the team's own step
    And I am on "/"
    When I do "sign in"
    Then the team's page and browser see "Signed in"
    And the page should be accessible

  @other
  Scenario: Has a base URL from a hook
    Given I am on "/"
    Then I should see "Another application"

  Scenario: Fails
    Given the team's own step
    And I am on "/"
    When I fill in "Password" with "correct-horse-battery"
    Then the team's step fails with "correct-horse-battery was refused"
    And I fill in "Password" with "never-typed-staple"

  Scenario: Calls a flow with a slip in it
    When I do "slip"

  @flow
  Scenario: sign in
    When I fill in the following:
      | User | ada |
    And I select "Owner" from "Role"
    And I press "Sign in"

  @flow
  Scenario: slip
    When I pres "Sign in"

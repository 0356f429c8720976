Feature: Gitea

  @flow
  Scenario: Sign in
    Given I am on "/user/login"
    When I fill in "Username or Email Address" with "harbourmaster"
    And I fill in "Password" with "harbour-lights"
    And I press "Sign In"
    Then I should see the "Milestones" link

  Scenario Outline: Looking for <topic>
    Given I am on "/"
    When I follow "Explore"
    And I follow "Users"
    Then I should see the "harbourmaster" link
    When I fill in "Search users…" with "<topic>"
    And I press the "Enter" key
    Then I should see "No matching results found"

    Examples:
      | topic |
      | Lamps |
      | Tides |
      | Ropes |

  Scenario Outline: A profile about <topic>
    Given I do "Sign in"
    When I go to "/user/settings"
    And I fill in "Biography" with "<topic>"
    And I press "Update Profile"
    Then I should see "Your profile has been updated"

    Examples:
      | topic |
      | Lamps |
      | Tides |
      | Ropes |

  Scenario Outline: An issue about <topic>
    Given I do "Sign in"
    When I go to "/repo/create"
    And I fill in "Repository Name" with "<topic>-${unique}"
    And I press "Create Repository"
    Then I should see "Quick Guide"
    When I go to "/harbourmaster/<topic>-${unique}/issues/new"
    And I fill in "Title" with "<topic> need care"
    And I press "Create Issue"
    Then I should see the "<topic> need care #1" heading

    Examples:
      | topic |
      | Lamps |
      | Tides |
      | Ropes |

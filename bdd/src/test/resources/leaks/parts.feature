Feature: Parts of a password
  Scenario: Every prefix is logged
    Given I am on "/keys.html"
    When I type "password123" into "Code"
    Then I should see "Absent"

  Scenario: The field is disabled
    Given I am on "/keys.html"
    When I fill in "Locked" with "Locked-Heron-4471"

  Scenario: The field keeps only the digits
    Given I am on "/keys.html"
    When I fill in "Digits" with "a90b21c77d35"

  Scenario: A text field that is named like a password cuts it
    Given I am on "/keys.html"
    When I fill in "Card PIN" with "Named-Heron-4471"

  Scenario: Another text field cuts a known password
    Given I am on "/keys.html"
    When I fill in "Short" with "Known-Heron-4471"
    And I fill in "Password" with "Known-Heron-4471"

  Scenario: The prefixes are logged some steps later
    Given I am on "/keys.html"
    When I type "password123" into "Late"
    And I hover over "Replay"
    And I press "Replay"
    Then I should see "Absent"

  Scenario: An ordinary value
    Given I am on "/keys.html"
    When I fill in "Email" with "ada@example.com"

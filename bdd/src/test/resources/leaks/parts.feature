Feature: Fields whose names do not tell that they are for a password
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

  Scenario: An ordinary value
    Given I am on "/keys.html"
    When I fill in "Email" with "ada@example.com"

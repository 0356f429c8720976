Feature: One scenario

  Scenario: Adding an errand
    Given I am on "/vanillajs/"
    When I fill in "What needs to be done?" with "Buy rope"
    And I press the "Enter" key
    Then I should see "1 item left"

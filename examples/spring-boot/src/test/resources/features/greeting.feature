Feature: Greeting

  Scenario: A visitor is greeted and remembered
    Given I am on "/"
    When I introduce myself as "Grace"
    Then I should see "Hello, Grace"
    And the greeter remembers "Grace"

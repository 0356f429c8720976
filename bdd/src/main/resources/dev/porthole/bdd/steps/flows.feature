Feature: Flows
  A scenario tagged @flow does not run by itself. It may be in any feature of the project, and may call other flows.
  A variable in its name is a parameter, and so is each row of the caller's table. A cycle is refused.

  @flow
  Scenario: Order as ${customer}
    Given I am on "/form.html"
    When I fill in "Name" with "${customer}"
    And I press "Send"

  @flow
  Scenario: Order for delivery
    Given I do "Order as ${name}"
    When I select "${city}" from "City"
    And I press "Send"

  Scenario: Calling flows
    When I do "Order as Ada"
    Then I should see "name=Ada"
    When I do "Order for delivery" with:
      | name | Grace |
      | city | Quito |
    Then I should see "name=Grace; city=Quito"

  Scenario: Doing something once, or at the end
    Given I do "Order as Linus" once
    And I do "Order as Nobody" at the end
    Then I should be on "/form.html"

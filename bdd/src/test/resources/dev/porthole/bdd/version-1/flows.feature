# porthole-format: 1
Feature: Flows of version 1, which an agent runs as shortcuts

  Background:
    Given I am on the homepage

  @flow
  Scenario: Sign in as ${user}
    Given I am on "/sign-in"
    When I fill in "Email" with "${user}"
    And I fill in "Password" with "${env.PASSWORD}"
    And I press "Sign in"

  @flow
  Scenario: Order
    Given I do "Sign in as ${customer}"
    When I press "Add to cart" in the "${product}" row

  Scenario: No flow
    When I do "Order" with:
      | customer | ada@example.com |
      | product  | Teapot          |

Feature: The network
  In an address pattern, ** is any text and * any text without a slash. One that starts with a slash is a path.

  Background:
    Given I am on the homepage

  Scenario: Stubs
    Given requests to "**/api/orders" are answered with:
      """json
      {"orders": 7}
      """
    When I press "Load orders"
    Then I should see "200 {\"orders\": 7}"
    Given requests to "**/api/orders" are answered with status 500
    When I press "Load orders"
    Then I should see "Answer 500"
    Given requests to "**/api/orders" are answered with status 403 and:
      """
      Not for you
      """
    When I press "Load orders"
    Then I should see "403 Not for you"
    Given requests to "/api/*" are answered with the file "orders.json"
    When I press "Load orders"
    Then I should see "200 [1041, 1027]"
    Given requests to "**/api/orders" fail
    When I press "Load orders"
    Then I should see "No connection"
    Given requests are no longer stubbed
    When I press "Load orders"
    Then I should see "200 No orders"

  Scenario: Going offline
    Given I go offline
    When I press "Load orders"
    Then I should see "No connection"
    When I go online
    And I press "Load orders"
    Then I should see "200 No orders"

  Scenario: What the page sent
    When I press "Load orders"
    Then a request to "**/api/orders" should have been made
    And a POST request to "**/api/orders" should have been made with "page=1"
    But a DELETE request to "**/api/orders" should not have been made

  Scenario: Keeping to one site
    Given I remember the result of the script "location.origin" as "shop"
    And only pages from "${shop}" may load
    When I press "Show the partner"
    Then a request to "http://localhost:*/orders.html" should have been made
    But I should not see "Your orders"

  Scenario: A slow server
    Given requests to "**/api/orders" are delayed by 0.5 seconds
    And I am on the homepage
    When I press "Load orders"
    Then I should see "No orders"

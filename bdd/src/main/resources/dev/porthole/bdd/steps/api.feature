Feature: API
  A request carries the session's cookies and login, and the response's cookies go into the session. A variable's value is
  escaped for the address or the body that it stands in. [The application](application.md#calling-its-api) has the rules.

  Scenario: Making data, and checking it
    Given the API header "Authorization" is "Bearer abc123xyz"
    When I send a POST request to "/api/echo" with:
      """
      {"id": 7, "items": [{"name": "Teapot", "price": 12.50}, {"name": "Cup"}]}
      """
    Then the API response status should be 201
    And the API response should contain:
      """
      {"items": [{"name": "Cup"}]}
      """
    And the API response should not contain "Kettle"
    And the API response should have "items[0].name" set to "Teapot"
    When I remember "id" from the API response as "order"
    And I try to send a DELETE request to "/api/orders/${order}"
    Then the API response status should be 404
    When I send a POST request to "/api/echo" with:
      | note | Tea & cake |
    Then the API response should contain "note=Tea+%26+cake"
    When I send a GET request to "/api/orders"
    Then the API response should contain "No orders"

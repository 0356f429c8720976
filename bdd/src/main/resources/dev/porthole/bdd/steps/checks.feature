Feature: Checks on text and elements

  Scenario: What can be seen
    Given I am on "/orders.html"
    Then I should see "12 items"
    But I should not see "2 items"
    And I should see the "Export" link
    And I should see "Packing" within 30 seconds
    And I should never see "Error"
    And I should never see the alert
    And I should see "Shipped" in the "1027" row
    And I should see a "p.note" element
    And I should not see an "iframe" element
    And I should see text matching "\d+ items"
    And I should not see text matching "/error/i"
    And I should see text matching "^10\d\d" in the last row
    And I should see 2 rows in the "Orders" table
    And I should see 1 "p.note" element
    And I should see no dialogs

  Scenario: States and contents
    Given I am on "/form.html"
    Then the "Delete" button should be disabled
    And "Send" should be enabled
    And the "Newsletter" checkbox is checked
    And the checkbox "Terms" should be unchecked
    And the "Terms" checkbox is not checked
    And the "Email" field should be empty
    When I fill in "Email" with "a@b.c"
    Then the "Email" field should contain "a@b.c"
    And the "Email" field should not contain "a@b"
    And the "Email" field should be focused
    When I go to "/orders.html"
    Then the "p.note" element should contain "<b>"
    And the "Orders" table should contain:
      | Status  | Order |
      | Shipped | 1027  |
    And the heading should have the text "Your orders"
    And the "Export" link should have the attribute "download" set to "orders.csv"

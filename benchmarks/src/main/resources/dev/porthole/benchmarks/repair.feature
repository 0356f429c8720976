Feature: Repair

  Scenario: The shop calls this button Apply
    Given I am on the homepage
    And I press "Add to cart" in the "Teapot" list item
    And I follow "Cart"
    And I fill in "Coupon code" with "WELCOME10"
    When I press "Redeem"
    Then I should see "Discount $3.40"

Feature: Users

  Scenario: Two people at once
    When I am the user "Ada"
    And I go to "/visits.html"
    And I am the user "Grace"
    And I go to "/visits.html"
    Then I should see "Visit 1"
    When I am the user "Ada"
    And I reload the page
    Then I should see "Visit 2"

  Scenario: A banner in the way
    Given I press "Accept cookies" whenever it appears
    And I am on "/banner.html"
    When I press "Buy"
    Then I should see "Bought"

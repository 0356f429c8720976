Feature: Mail
  These need the setting `mail`. [The application](application.md#reading-its-mail) says how to set it up.

  @mail
  Scenario: Following a link in a message
    Given I am on "/mail?to=${unique}@example.com"
    When I open the email to "${unique}@example.com" about "Welcome"
    And I follow "Your orders"
    Then I should see the "Your orders" heading
    When I go to "/mail?to=${unique}@example.com"
    And I open the email to "${unique}@example.com"
    Then I should see "Thank you for joining"

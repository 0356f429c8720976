Feature: Passwords

  Scenario: A forgotten password is reset by mail
    Given I do "Create the user ${unique}"
    And I do "Delete the user ${unique}" at the end
    When I am the user "Linus"
    And I go to "/user/login"
    And I follow "Forgot password?"
    And I fill in "Email Address" with "${unique}@example.com"
    And I press "Send Account Recovery Email"
    And I open the email to "${unique}@example.com" about "Recover your account"
    And I click the link containing "recover_account"
    And I fill in "New Password" with "following-seas-88"
    And I press "Recover Account"
    Then I should see "Repositories"
    When I use basic authentication as "${unique}" with password "following-seas-88"
    And I send a GET request to "/api/v1/user"
    Then the API response should have "login" set to "${unique}"

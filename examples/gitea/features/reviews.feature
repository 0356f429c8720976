Feature: Reviews

  Scenario: Grace approves Ada's pull request, and Ada merges it
    Given I am the user "Ada"
    And I do "Sign in as ${ada}" once
    And I do "Give Ada the repository ${unique}"
    And I send a PUT request to "/api/v1/repos/${ada}/${unique}/collaborators/${grace}" with:
      """
      {"permission": "write"}
      """
    And I send a POST request to "/api/v1/repos/${ada}/${unique}/contents/tides.txt" with:
      """
      {"content": "SGlnaCB3YXRlciBhdCBub29uCg==", "message": "Add the tide table", "new_branch": "tides"}
      """
    When I go to "/${ada}/${unique}/compare/main...tides"
    And I press "New Pull Request"
    And I press "Create Pull Request"
    Then I should see "wants to merge 1 commits"

    When I am the user "Grace"
    And I do "Sign in as ${grace}" once
    And I go to "/${ada}/${unique}/pulls/1/files"
    And I press "Review"
    And I fill in "Review comment" with "Matches the almanac"
    And I press "Approve"
    Then I should see "${grace} approved these changes"

    When I am the user "Ada"
    And I reload the page
    Then I should see "Matches the almanac"
    When I press "Create merge commit"
    And I press "Create merge commit"
    Then I should see "Pull request successfully merged and closed"

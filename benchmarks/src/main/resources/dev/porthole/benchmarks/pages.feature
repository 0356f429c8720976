Feature: Through pages
  The signed-in scenarios of examples/gitea, with no "once" and with their data made and deleted through pages.

  Background:
    Given I am the user "Ada"
    And I do "Sign in as ${ada}"
    And I go to "/repo/create"
    And I fill in "Repository Name" with "${unique}"
    And I check the checkbox containing "Initialize Repository"
    And I press "Create Repository"
    And I should see "Initial commit"
    And I do "Delete the repository" at the end

  @flow
  Scenario: Delete the repository
    When I go to "/${ada}/${unique}/settings"
    And I press "Delete This Repository"
    And I fill in "Repository Name" in the dialog with "${unique}"
    And I press "Delete Repository"
    Then I should see "The repository has been deleted"

  @flow
  Scenario: Report ${title}
    When I go to "/${ada}/${unique}/issues/new"
    And I fill in "Title" with "${title}"
    And I press "Create Issue"
    Then I should see the "${title} #1" heading

  Scenario: Reporting a fault
    When I do "Report Rope is frayed"

  Scenario: Closing an issue
    Given I do "Report Lamp flickers"
    When I press "Close Issue"
    Then I should see "closed this issue"

  Scenario: A milestone that is due next week
    When I go to "/${ada}/${unique}/milestones/new"
    And I fill in "Title" with "Before the storms"
    And I fill in "Due Date (optional)" with "${today+1w}"
    And I press "Create Milestone"
    Then I should see "${today+1w:MMM d, yyyy}"

  Scenario: Grace approves Ada's pull request, and Ada merges it
    Given I go to "/${ada}/${unique}/settings/collaboration"
    And I fill in "Search users…" with "${grace}"
    And I press "Add Collaborator"
    And I should see "The collaborator has been added"
    And I go to "/${ada}/${unique}/_new/main/"
    And I fill in "Name your file…" with "tides.txt"
    And I fill in "Editor content" with "High water at noon"
    And I choose the radio containing "Create a new branch"
    And I press "Propose file change"
    When I press "New Pull Request"
    And I press "Create Pull Request"
    Then I should see "wants to merge 1 commits"

    When I am the user "Grace"
    And I do "Sign in as ${grace}"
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

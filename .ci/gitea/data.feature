Feature: Data

  @before-run
  Scenario: People and repositories
    Given I use basic authentication as "harbourmaster" with password "harbour-lights"
    And I do "Create the user ada"
    And I do "Create the user grace"
    And I do "Create the user linus"
    And I use basic authentication as "ada" with password "harbour-lights"
    And I do "Create the repository editor"
    And I do "Create the repository settings"
    And I do "Create the repository doomed"
    And I do "Create the repository planning"
    And I do "Create the repository lighthouse"
    And I do "Create the shared repository review"
    And I do "Create the shared repository tracker"
    And I do "Create the shared repository triage"
    And I do "Report Lamp flickers in triage"
    And I do "Report Foghorn is late in triage"
    And I do "Report Paint the rail in triage"
    And I do "Report Stairs creak in lighthouse"
    And I send a POST request to "/api/v1/repos/ada/review/contents/tides.txt" with:
      """
      {"content": "SGlnaCB3YXRlciBhdCBub29uCg==", "message": "Add the tide table", "new_branch": "tides"}
      """

  @flow
  Scenario: Create the user ${user}
    When I send a POST request to "/api/v1/admin/users" with:
      """
      {"username": "${user}", "email": "${user}@example.com", "password": "harbour-lights", "must_change_password": false}
      """

  @flow
  Scenario: Create the repository ${name}
    When I send a POST request to "/api/v1/user/repos" with:
      """
      {"name": "${name}", "auto_init": true, "readme": "Default", "default_branch": "main"}
      """

  @flow
  Scenario: Create the shared repository ${name}
    Given I do "Create the repository ${name}"
    When I send a PUT request to "/api/v1/repos/ada/${name}/collaborators/grace" with:
      | permission | write |
    And I send a POST request to "/api/v1/repos/ada/${name}/labels" with:
      | name  | bug     |
      | color | #ee0701 |
    And I send a POST request to "/api/v1/repos/ada/${name}/labels" with:
      | name  | question |
      | color | #cc317c  |
    And I send a POST request to "/api/v1/repos/ada/${name}/milestones" with:
      | title | Spring |

  @flow
  Scenario: Report ${title} in ${name}
    When I send a POST request to "/api/v1/repos/ada/${name}/issues" with:
      | title | ${title} |

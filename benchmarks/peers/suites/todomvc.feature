Feature: TodoMVC

  @flow
  Scenario: Add ${errand}
    When I fill in "What needs to be done?" with "${errand}"
    And I press the "Enter" key

  @flow
  Scenario: Open ${app} with ${first}, ${second} and ${third}
    Given I am on "/${app}/"
    When I do "Add ${first}"
    And I do "Add ${second}"
    And I do "Add ${third}"
    Then I should see "3 items left"

  Scenario Outline: Filtering in <app>, from <first>
    Given I do "Open <app> with <first>, <second> and <third>"
    When I check the checkbox in the "<first>" list item
    And I check the checkbox in the "<second>" list item
    And I follow "Completed"
    Then I should see "<first>"
    And I should not see "<third>"
    And I should see "1 item left"

    Examples:
      | app       | first          | second         | third          |
      | vanillajs | Buy rope       | Paint the hull | Mend the sail  |
      | react     | Buy rope       | Paint the hull | Mend the sail  |
      | vanillajs | Scrub the deck | Chart a course | Buy rope       |
      | react     | Scrub the deck | Chart a course | Buy rope       |
      | vanillajs | Mend the sail  | Stow the oars  | Chart a course |
      | react     | Mend the sail  | Stow the oars  | Chart a course |
      | vanillajs | Coil the lines | Mend the sail  | Scrub the deck |
      | react     | Coil the lines | Mend the sail  | Scrub the deck |

  Scenario Outline: Deleting in <app>, from <first>
    Given I do "Open <app> with <first>, <second> and <third>"
    When I hover over "<second>"
    And I click the button in the "<second>" list item
    Then I should not see "<second>"
    When I check the checkbox in the "<first>" list item
    Then I should see "1 item left"

    Examples:
      | app       | first          | second         | third          |
      | vanillajs | Buy rope       | Paint the hull | Mend the sail  |
      | react     | Buy rope       | Paint the hull | Mend the sail  |
      | vanillajs | Scrub the deck | Chart a course | Buy rope       |
      | react     | Scrub the deck | Chart a course | Buy rope       |
      | vanillajs | Mend the sail  | Stow the oars  | Chart a course |
      | react     | Mend the sail  | Stow the oars  | Chart a course |
      | vanillajs | Coil the lines | Mend the sail  | Scrub the deck |
      | react     | Coil the lines | Mend the sail  | Scrub the deck |

  Scenario Outline: Clearing in <app>, from <first>
    Given I do "Open <app> with <first>, <second> and <third>"
    When I check the checkbox in the "<first>" list item
    And I follow "Active"
    Then I should not see "<first>"
    When I follow "All"
    Then I should see "<first>"
    When I press "Clear completed"
    Then I should not see "<first>"
    And I should see "2 items left"

    Examples:
      | app       | first          | second         | third          |
      | vanillajs | Buy rope       | Paint the hull | Mend the sail  |
      | react     | Buy rope       | Paint the hull | Mend the sail  |
      | vanillajs | Scrub the deck | Chart a course | Buy rope       |
      | react     | Scrub the deck | Chart a course | Buy rope       |
      | vanillajs | Mend the sail  | Stow the oars  | Chart a course |
      | react     | Mend the sail  | Stow the oars  | Chart a course |
      | vanillajs | Coil the lines | Mend the sail  | Scrub the deck |
      | react     | Coil the lines | Mend the sail  | Scrub the deck |

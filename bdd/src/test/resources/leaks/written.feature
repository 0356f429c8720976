Feature: Ways to write a password
  Background:
    Given I fill in the "Password" field in the "Login" form with "background-Heron"

  Scenario: Sentences
    When I fill in "for-Heron" for "Passphrase"
    And I type 'it\'s typed-Heron' into the 'New password' field
    And I fil in "Password" with "misspelt-Heron"
    And I sign in as "ada-readable" with password "own-\"step\"-Heron"
    And I use basic authentication as "ada" with password "basic-Heron"
    And I am on "http://ada:address-Heron@localhost/"
    # And I fill in "Password" with "comment-Heron"
    And the user enters password "third-person-Heron"
    And I fill in "Password" with "<brackets-Heron>"
    And I click "Password"
    And I type "focus-Heron"
    And I remember "remembered-Heron" as "word"
    And I fill in "Password" with "${word}"
    And I fill in "Password" with:
      """
      first-Heron
      second-Heron
      """
    And I fill in "Search" in the "Password reset" form with "search-readable"
    And I fill in "Password hint" with "hint-readable"
    Then I should see "seen-readable" in the "Password" form

  Scenario: Tables and flows
    When I fill in the following:
      | Password | table\|Heron   |
    # | PIN      | old-Heron      |
      | Email    | table-readable |
    And I do "Enter as name-readable, name-Heron"
    And I do "Enter" with:
      | who  | row-readable |
      | what | row-Heron    |

  @later
  Scenario Outline: Examples
    When I fill in "<field>" with "<value>"
    And I fill in "Code" with "<password>"

    Examples:
      | field    | value            | password      |
      | Password | example-Heron    | column-Heron  |
      | City     | example-readable | another-Heron |

  @flow
  Scenario: Enter as ${who}, ${what}
    When I do "Enter"

  @flow
  Scenario: Enter
    When I fill in "User" with "${who}"
    And I fill in "Password" with "${what}"

Feature: A page that debounces

  Background:
    Given I am on "/debounce.html"

  Scenario Outline: Searching for <product>
    When I fill in "Search" with "<product>"
    Then I should see "Found <product>"
    When I fill in "Search" with "Anchor"
    Then I should see "Nothing found"

    Examples:
      | product       |
      | Teapot        |
      | Enamel mug    |
      | Storm lantern |
      | Brass compass |
      | Logbook       |
      | Hourglass     |

  Scenario Outline: A note on <product> is saved
    When I fill in "Note" with "Order one more <product>"
    Then I should see "Draft saved"
    When I reload the page
    Then the "Note" field should contain "Order one more <product>"

    Examples:
      | product       |
      | Teapot        |
      | Enamel mug    |
      | Storm lantern |
      | Brass compass |
      | Logbook       |
      | Hourglass     |

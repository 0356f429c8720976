Feature: Forms

  Background:
    Given I am on "/form.html"

  Scenario: Text
    When I fill in "Name" with "Ada"
    And I fill in "ada@example.com" for "Email"
    And I fill in "Notes" with:
      """
      Ring twice.
      Mind the dog.
      """
    And I type " Love" into "Name"
    And I type "lace"
    And I press the "Enter" key
    Then I should see "Sent name=Ada Lovelace; email=ada@example.com; notes=Ring twice. Mind the dog."
    When I clear "Email"
    And I press the "Enter" key in the "Name" field
    Then I should see "Sent name=Ada Lovelace; notes="

  Scenario: Choices
    When I select "Quito" from "City"
    And I select "Tea" from "Drinks"
    And I additionally select "Cocoa" from "Drinks"
    And I check "Terms"
    And I uncheck "Newsletter"
    And I choose "Express"
    And I press "Send"
    Then I should see "Sent city=Quito; drinks=Tea; drinks=Cocoa; terms=on; delivery=Express."

  Scenario: A whole form
    When I fill in the following:
      | Name                | Grace   |
      | the "City" dropdown | Quito   |
      | Newsletter          | no      |
      | Delivery            | Express |
    And I press "Send"
    Then I should see "Sent name=Grace; city=Quito; delivery=Express."

  Scenario: Files
    When I attach the file "cv.txt" to "Documents"
    And I press "Send"
    Then I should see "documents=cv.txt"
    When I attach these files to "Documents":
      | cv.txt      |
      | orders.json |
    And I press "Send"
    Then I should see "documents=cv.txt; documents=orders.json"

  Scenario: A refusal
    When I try to fill in "Age" with "1000"
    Then the "Age" field should contain "100"

Feature: Dropdowns, menus and dialogs of MUI and Ant Design

  Scenario Outline: Dropdowns in <library>, with <city>
    Given I am on "/dist/<library>.html"
    When I select "<city>" from "City"
    And I select "Grace Hopper" from "Owner"
    Then I should see "city=<city>;"
    And I should see "owner=Grace Hopper;"

    Examples:
      | library | city  |
      | mui     | Quito |
      | antd    | Quito |
      | mui     | Oslo  |
      | antd    | Oslo  |

  Scenario Outline: A menu in <library>, with <city>
    Given I am on "/dist/<library>.html"
    When I press "File"
    And I click "Rename"
    And I select "<city>" from "City"
    Then I should see "menu=Rename;"
    And I should see "city=<city>;"

    Examples:
      | library | city  |
      | mui     | Quito |
      | antd    | Quito |
      | mui     | Oslo  |
      | antd    | Oslo  |

  Scenario Outline: A dialog in <library>, with <city>
    Given I am on "/dist/<library>.html"
    When I fill in "Name" with "<city>"
    And I press "Invite"
    And I select "Admin" from "Role" in the "New member" dialog
    And I press "Send"
    Then I should see "role=Admin;"
    And I should not see the "New member" dialog

    Examples:
      | library | city  |
      | mui     | Quito |
      | antd    | Quito |
      | mui     | Oslo  |
      | antd    | Oslo  |

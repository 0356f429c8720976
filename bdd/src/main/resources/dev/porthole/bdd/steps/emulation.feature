Feature: Emulation
  Each holds for the rest of the scenario, in all its tabs. Give them before the page loads.

  Scenario: A desktop abroad
    Given the viewport is 1000 by 500
    And the user agent is "Porthole"
    And the locale is "de-DE"
    And the time zone is "Asia/Tokyo"
    And the colour scheme is "dark"
    When I go to "/device.html"
    Then I should see "Size 1000 by 500"
    And I should see "Porthole, de-DE, Asia/Tokyo, dark"

  Scenario: Another day
    Given the time is "2031-03-04 09:30"
    When I go to "/device.html"
    And 2 days pass
    And 1 hour passes
    And 15 minutes pass
    And 10 seconds pass
    Then the script "new Date().toString().slice(4, 21)" should return "Mar 06 2031 10:45"

  Scenario: A phone that knows where it is
    Given the device is "Pixel 8"
    And the location is 48.85, 2.35
    And I grant the "geolocation" permission
    When I go to "/device.html"
    And I press "Find me"
    Then I should see "Size 412 by 915"
    And I should see "At 48.85, 2.35"
    When I revoke all permissions
    Then the script "navigator.permissions.query({name: 'geolocation'}).then(p => p.state)" should not return "granted"

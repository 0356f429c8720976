Feature: The pointer

  Background:
    Given I am on "/pointer.html"

  Scenario: Clicks
    When I click "Photo"
    Then I should see "Clicked"
    When I press "Edit" in the "Ada" row
    Then I should see "Editing Ada"
    When I double-click the "Photo" button
    Then I should see "Double-clicked"
    When I right-click "Photo"
    Then I should see "Button 2"
    When I middle-click "Photo"
    Then I should see "Button 1"
    When I click on the 2nd "Edit" button
    Then I should see "Editing Grace"
    When I click "Photo" while holding "Shift"
    Then I should see "Clicked with Shift"
    When I follow "Pricing"
    Then I should be on "/pointer.html#pricing"

  Scenario: Hovering, dragging and scrolling
    When I hover over "Photo"
    Then I should see "Hovered"
    When I drag "Write tests" to the "Done" region
    Then I should see "Write tests" in the "Done" region
    When I drag "Volume" by 40, 0
    Then the "Volume" slider should contain "7"
    When I scroll the "News" region by 0, 40
    Then I should see "News at 40"
    When I scroll the page by 0, 100
    Then I should see "Page at 100"
    When I scroll to the "Small print" heading
    Then I should see "Reached the small print"

  Scenario: Places in the viewport
    When I click at 820, 30
    Then I should see "mouseup at 820, 30"
    When I double-click at 821, 30
    Then I should see "Double-clicked"
    When I right-click at 822, 30
    Then I should see "Button 2"
    When I middle-click at 823, 30
    Then I should see "Button 1"
    When I move the mouse to 830, 40
    Then I should see "mousemove at 830, 40"
    When I hold the mouse button at 840, 50
    Then I should see "mousedown at 840, 50"
    When I release the mouse button at 900, 90
    Then I should see "mouseup at 900, 90"
    When I turn the mouse wheel by 0, 120 at 900, 90
    Then I should see "wheel at 900, 90"
    When I drop the file "cv.txt" at 900, 90
    Then I should see "Got cv.txt"

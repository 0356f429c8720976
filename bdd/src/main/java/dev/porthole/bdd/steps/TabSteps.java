package dev.porthole.bdd.steps;

import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import io.cucumber.java.en.When;

/** Opening, choosing and closing tabs. */
public final class TabSteps {
    private final World world = new World();

    @When("(I )open a new tab")
    @StepDoc("Opens an empty tab and switches to it.")
    public void open() {
        world.browser().newPage();
    }

    @When("(I )switch to the new tab")
    @StepDoc(
            "Waits for a tab or popup that the page opened, and switches to it. If it closes itself, the steps go on in its opener.")
    public void switchToNew() {
        world.browser().awaitNewPage().activate();
    }

    @When("(I )switch to the first tab")
    @StepDoc("Switches to the oldest tab.")
    public void switchToFirst() {
        world.browser().page(1).activate();
    }

    @When("(I )switch to tab {number}")
    @StepDoc("Switches to the tab at this position, counted from 1, oldest first.")
    public void switchTo(int position) {
        world.browser().page(position).activate();
    }

    @When("(I )switch to the {text} tab")
    @StepDoc("Waits for the tab with this title, and switches to it.")
    public void switchToTitled(String title) {
        world.browser().page(title).activate();
    }

    @When("(I )close the tab")
    @StepDoc("Closes the current tab. The newest that is left takes its place.")
    public void close() {
        world.page().close();
    }

    @When("(I )resize the window to {number} by {number}")
    @StepDoc("Resizes this tab's window, so that the page gets this size.")
    public void resize(int width, int height) {
        world.page().resize(width, height);
    }
}

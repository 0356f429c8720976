package dev.porthole.bdd.steps;

import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** The browser's own dialogs: alert, confirm, prompt and leave-page. */
public final class DialogSteps {
    private final World world = new World();

    @When("(I )accept the dialog")
    @StepDoc("Presses OK, or Leave.")
    public void accept() {
        world.page().acceptDialog();
    }

    @When("(I )dismiss the dialog")
    @StepDoc("Presses Cancel, or Stay.")
    public void dismiss() {
        world.page().dismissDialog();
    }

    @When("(I )answer the dialog with {text}")
    @StepDoc("Enters text in a prompt, and accepts it.")
    public void answer(String text) {
        world.page().answerDialog(text);
    }

    @Then("the dialog {should} say {text}")
    @StepDoc("Checks its whole message, and leaves it open.")
    public void say(Should should, String message) {
        should.expect(world.page()).toHaveDialog(message);
    }
}

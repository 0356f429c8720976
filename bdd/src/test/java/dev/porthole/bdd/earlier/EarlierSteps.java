package dev.porthole.bdd.earlier;

import dev.porthole.Locator;
import dev.porthole.bdd.World;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** A team's steps whose words later became built in. Each notes that it ran. */
public final class EarlierSteps {
    private final World world = new World();

    @When("I try to press {string}")
    public void tryToPress(String name) {
        world.remember("ran", "try " + name);
    }

    @Then("^I should see \"(?<text>[^\"(]*)\" within (\\d+) seconds?$")
    public void seeWithin(String text, int seconds) {
        world.remember("ran", text + " in " + seconds);
    }

    @Then("(I )should never see {target}")
    public void neverSee(Locator target) {
        world.remember("ran", "never");
    }

    @When("I give my age as {int}")
    public void giveAge(int age) {
        world.page().field("Age").fill(String.valueOf(age));
    }
}

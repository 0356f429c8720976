package dev.porthole.mcp.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.bdd.World;
import io.cucumber.java.After;
import io.cucumber.java.Before;
import io.cucumber.java.Scenario;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A team's own steps and hooks. */
public final class DeskSteps {
    public static final List<String> NOTES = new CopyOnWriteArrayList<>();

    private final Page page;
    private final World world;

    public DeskSteps(Page page, World world) {
        this.page = page;
        this.world = world;
    }

    @When("I sign the desk as {text}")
    public void sign(String name) {
        page.field("Name").fill(name);
        page.button("Send").click();
    }

    @When("I note {string}")
    public void note(String text) {
        NOTES.add(world.expand(text).reveal());
    }

    @Then("the books balance")
    public void balance() {
        assertThat(NOTES).as("They are 3 short").contains("paid");
    }

    @Before("@hooked")
    public void before(Scenario scenario) {
        world.remember("title", scenario.getName());
    }

    @After("@hooked")
    public void after(Scenario scenario) {
        NOTES.add("after " + scenario.getStatus());
    }
}

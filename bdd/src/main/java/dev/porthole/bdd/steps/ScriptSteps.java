package dev.porthole.bdd.steps;

import dev.porthole.Locator;
import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.engine.shared.Json;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** JavaScript in the page. */
public final class ScriptSteps {
    private final World world = new World();

    @When("(I )run the script {text}")
    @StepDoc("An expression, a function or a function body. It sees the page's variables. A promise is awaited.")
    public void run(String script) {
        world.page().evaluate(script);
    }

    @When("(I )run the script:")
    @StepDoc("The same, with a doc string.")
    public void runLines(String script) {
        world.page().evaluate(world.expand(script).reveal());
    }

    @When("(I )run the script {text} on {target}")
    @StepDoc("A function that gets the element.")
    public void runOn(String function, Locator target) {
        target.evaluate(function);
    }

    @When("(I )run the script on {target}:")
    @StepDoc("The same, with a doc string.")
    public void runLinesOn(Locator target, String function) {
        target.evaluate(world.expand(function).reveal());
    }

    @When("(I )run the script {text} in isolation")
    @StepDoc("The script sees the page's DOM, but none of its variables.")
    public void runIsolated(String script) {
        world.page().evaluateIsolated(script);
    }

    @When("(I )remember the result of the script {text} as {text}")
    @StepDoc("A string as it is; anything else as JSON.")
    public void remember(String script, String name) {
        world.remember(name, resultOf(script));
    }

    @Then("the script {text} {should} return {text}")
    @StepDoc(
            "Waits for the page to settle, runs the script once, and compares a string result as it is and any other as JSON.")
    public void give(String script, Should should, String expected) {
        world.page().settle();
        String result = resultOf(script);
        new ValueAssertion("The script's result", should, "be " + Quoted.write(expected))
                .verify(world, result.equals(expected), result);
    }

    private String resultOf(String script) {
        Object result = world.page().evaluate(script);
        return result instanceof String text ? text : Json.MAPPER.writeValueAsString(result);
    }
}

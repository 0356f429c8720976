package dev.porthole.bdd.steps;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.PortholeException;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.port.extraction.Table;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.stream.Stream;

/** Remembering values for later steps. */
public final class ValueSteps {
    private final World world = new World();

    @When("(I )remember the text of {target} as {text}")
    @StepDoc("Its visible text.")
    public void rememberText(Locator target, String name) {
        world.remember(name, target.text());
    }

    @When("(I )remember the value of {target} as {text}")
    @StepDoc("What a field holds.")
    public void rememberValue(Locator target, String name) {
        world.remember(name, target.value());
    }

    @When("(I )remember the HTML of {target} as {text}")
    @StepDoc("The HTML inside it.")
    public void rememberHtml(Locator target, String name) {
        world.remember(name, target.html());
    }

    @When("(I )remember the {text} attribute of {target} as {text}")
    @StepDoc("An attribute, which it must have.")
    public void rememberAttribute(String attribute, Locator target, String name) {
        world.remember(name, target.attribute(attribute).orElseThrow(() -> missing(attribute, target)));
    }

    @When("(I )remember the number of {targets} as {text}")
    @StepDoc("How many match now.")
    public void rememberCount(Locator targets, String name) {
        world.page().settle();
        world.remember(name, String.valueOf(targets.all().size()));
    }

    @When("(I )remember the address as {text}")
    @StepDoc("The page's whole URL.")
    public void rememberAddress(String name) {
        world.remember(name, world.page().url());
    }

    @When("(I )remember {text} as {text}")
    @StepDoc("Any text.")
    public void remember(String value, String name) {
        world.remember(name, value);
    }

    @Then("print {text}")
    @StepDoc("Prints text, with its variables filled in.")
    public void print(String text) {
        world.print(text);
    }

    @Then("print the cells of {target}")
    @StepDoc("Prints a table, ready to paste under \"should contain:\".")
    public void printCells(Locator table) {
        Table cells = StepArguments.as(Kind.TABLE, table).cells();
        world.print(StandaloneSteps.table(Stream.concat(Stream.of(cells.headings()), cells.rows().stream())
                        .toList())
                .substring(1));
    }

    private static PortholeException missing(String attribute, Locator target) {
        return new PortholeException(
                ErrorCode.CHECK_FAILED, "There is no attribute \"" + attribute + "\" on " + target + ".");
    }
}

package dev.porthole.bdd.steps;

import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.Text;
import dev.porthole.bdd.Targets;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.grammar.TargetGrammar;
import dev.porthole.port.Query;
import dev.porthole.port.interaction.Fill;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.When;
import java.nio.file.Path;
import java.util.List;

/** Fields, other controls, and keys. */
public final class FormSteps {
    private final World world = new World();

    @When("(I )fill in {target} with {input}")
    @StepDoc("Replaces a field's text, and checks that the page kept it.")
    public void fill(Locator field, Text text) {
        field.fill(text);
    }

    @When("(I )fill in {input} for {target}")
    @StepDoc("The same, with the text first.")
    public void fillFor(Text text, Locator field) {
        field.fill(text);
    }

    @When("(I )fill in {target} with:")
    @StepDoc("The same, with a doc string.")
    public void fillWithLines(Locator field, String lines) {
        field.fill(world.expand(lines));
    }

    @When("(I )fill in the following:")
    @StepDoc(
            "Sets a control for each row of a table: a field, a dropdown, a radio group, or a checkbox by yes or no. The first cell is a name or a TARGET.")
    public void fillAll(DataTable table) {
        StepArguments.pairs(world, table).forEach(row -> set(control(row.getKey()), row.getValue()));
    }

    @When("(I )type {input} into {target}")
    @StepDoc("Types key by key, after what is there. Later keys follow the focus.")
    public void typeInto(Text text, Locator field) {
        field.type(text);
    }

    @When("(I )type {input}")
    @StepDoc("Types key by key, wherever the focus is.")
    public void type(Text text) {
        world.page().find(Query.PAGE).type(text);
    }

    @When("(I )clear {target}")
    @StepDoc("Empties a field.")
    public void clear(Locator field) {
        field.clear();
    }

    @When("(I )select {text} from {target}")
    @StepDoc("Chooses this option alone, in a native or ARIA dropdown.")
    public void select(String option, Locator dropdown) {
        dropdown.select(option);
    }

    @When("(I )additionally select {text} from {target}")
    @StepDoc("Chooses this option as well.")
    public void selectAlso(String option, Locator dropdown) {
        dropdown.selectAlso(option);
    }

    @When("(I )check {target}")
    @StepDoc("Turns a checkbox or switch on, and waits until it is.")
    public void check(Locator target) {
        target.check();
    }

    @When("(I )uncheck {target}")
    @StepDoc("Turns it off.")
    public void uncheck(Locator target) {
        target.uncheck();
    }

    @When("(I )choose {target}")
    @StepDoc("Chooses a radio.")
    public void choose(Locator target) {
        StepArguments.as(Kind.RADIO, target).check();
    }

    @When("(I )press the {text} key")
    @StepDoc("Presses a key, or a chord such as Control+A, wherever the focus is.")
    public void press(String keys) {
        world.page().press(keys);
    }

    @When("(I )press the {text} key in {target}")
    @StepDoc("Presses it in this element.")
    public void pressIn(String keys, Locator target) {
        target.press(keys);
    }

    @When("(I )attach the file {text} to {target}")
    @StepDoc("Gives a file input a file, named relative to the feature.")
    public void attach(String file, Locator input) {
        input.upload(world.file(file));
    }

    @When("(I )attach these files to {target}:")
    @StepDoc("Gives it the files in a table.")
    public void attachAll(Locator input, DataTable files) {
        input.upload(world.expand(files).stream()
                .flatMap(List::stream)
                .map(name -> world.file(name.reveal()))
                .toArray(Path[]::new));
    }

    private void set(Locator control, Text value) {
        world.browser().execute(new Fill(control.page().id(), control.query(), value, Fill.ANY_CONTROL.is(true)));
    }

    private Locator control(String cell) {
        return cell.matches("(?s)(the |\").*") && TargetGrammar.isTarget(cell)
                ? world.page().find(Targets.parse(cell))
                : world.page().find(cell);
    }
}

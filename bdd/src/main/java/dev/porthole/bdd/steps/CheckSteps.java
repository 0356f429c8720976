package dev.porthole.bdd.steps;

import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.Porthole;
import dev.porthole.Text;
import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.glue.YieldingStep;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Condition;
import io.cucumber.datatable.DataTable;
import io.cucumber.docstring.DocString;
import io.cucumber.java.en.Then;
import java.util.List;
import java.util.regex.Pattern;

/** Checks on text and elements. Each waits until it holds. */
public final class CheckSteps {
    private final World world = new World();

    @Then("(I ){should} see {target}")
    @StepDoc(
            "A bare quoted string is visible text: any part of it, ignoring case, but not part of a longer number. With a kind it is an element.")
    public void see(Should should, Locator target) {
        if (isText(target)) {
            should.expect(StepArguments.scopeOf(target))
                    .toContainText(target.query().last().text());
        } else {
            should.expect(element(target)).toBeVisible();
        }
    }

    @YieldingStep("(I )should never see {target}")
    @StepDoc("It has not been shown at any moment since the last action began, even if it is gone again.")
    public void neverSee(Locator target) {
        if (isText(target)) {
            Porthole.expect(StepArguments.scopeOf(target))
                    .toNeverContainText(target.query().last().text());
        } else {
            Porthole.expect(element(target)).toNeverAppear();
        }
    }

    @Then("(I ){should} see text matching {pattern}")
    @StepDoc("Visible text that a regular expression finds. \"/.../i\" ignores case.")
    public void seeMatching(Should should, Pattern pattern) {
        should.expect(world.page()).toContainText(pattern);
    }

    @Then("(I ){should} see text matching {pattern} in {target}")
    @StepDoc("The same, inside an element.")
    public void seeMatchingIn(Should should, Pattern pattern, Locator target) {
        should.expect(target).toContainText(pattern);
    }

    @Then("(I ){should} see {number} {targets}")
    @StepDoc("Counts the visible elements of a kind or a selector.")
    public void count(Should should, int count, Locator targets) {
        should.expect(targets).toHaveCount(count);
    }

    @Then("{target} {shouldBe} {elementState}")
    @StepDoc("The state is enabled, disabled, checked, unchecked, focused, empty, editable, visible or hidden.")
    public void be(Locator target, Should should, String state) {
        switch (state) {
            case "disabled" -> should.opposite().expect(target).toBeEnabled();
            case "unchecked" -> should.opposite().expect(target).toBeChecked();
            case "hidden" -> should.opposite().expect(target).toBeVisible();
            default -> should.expect(target).to(StepArguments.oneOf(Condition.State.class, state));
        }
    }

    @Then("{target} {should} contain {text}")
    @StepDoc(
            "For a field, dropdown, slider or bare name, its whole value. For a CSS element, part of its HTML. For any other kind, part of its visible text.")
    public void contain(Locator target, Should should, String text) {
        switch (StepArguments.as(Kind.FIELD, target).query().last().kind()) {
            case FIELD, DROPDOWN, SLIDER -> should.expect(target).toHaveValue(text);
            case ANY -> should.expect(target).toContainHtml(text);
            default -> should.expect(target).toContainText(text);
        }
    }

    @Then("{target} {should} contain:")
    @StepDoc(
            "With a table: headings, then rows that the table has, in any order, among others. With a doc string: as the sentence above.")
    public void containLines(Locator target, Should should, Object argument) {
        if (argument instanceof DataTable rows) {
            should.expect(StepArguments.as(Kind.TABLE, target)).toContainRows(cells(rows));
        } else {
            contain(
                    target,
                    should,
                    world.expand(((DocString) argument).getContent()).reveal());
        }
    }

    @Then("{target} {should} have the text {text}")
    @StepDoc("Its whole visible text.")
    public void haveText(Locator target, Should should, String text) {
        should.expect(target).toHaveText(text);
    }

    @Then("{target} {should} have the attribute {text} set to {text}")
    @StepDoc("An attribute's whole value.")
    public void haveAttribute(Locator target, Should should, String name, String value) {
        should.expect(target).toHaveAttribute(name, value);
    }

    private static boolean isText(Locator target) {
        return StepArguments.isBare(target)
                && target.query().last().position() == Query.Step.ONLY
                && !target.query().isNextToText();
    }

    /** A bare string next to a text is visible text too, so any part of an element's text will do. */
    private static Locator element(Locator target) {
        Query.Step last = target.query().last();
        return StepArguments.isBare(target) && last.position() == Query.Step.ONLY
                ? StepArguments.scopeOf(target).containing(Kind.ANY, last.text())
                : target;
    }

    private List<List<String>> cells(DataTable table) {
        return world.expand(table).stream()
                .map(row -> row.stream().map(Text::reveal).toList())
                .toList();
    }
}

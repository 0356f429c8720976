package dev.porthole.bdd.steps;

import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.glue.YieldingStep;
import dev.porthole.port.Point;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.interaction.MouseButton;
import io.cucumber.java.en.When;
import java.util.Set;
import java.util.stream.Collectors;

/** The mouse, and scrolling. */
public final class PointerSteps {
    private final World world = new World();

    @When("(I )click( on) {target}")
    @StepDoc("Clicks once.")
    public void click(Locator target) {
        target.click();
    }

    @When("(I )press {target}")
    @StepDoc("Clicks a button.")
    public void press(Locator target) {
        StepArguments.as(Kind.BUTTON, target).click();
    }

    @When("(I )follow {target}")
    @StepDoc("Clicks a link.")
    public void follow(Locator target) {
        StepArguments.as(Kind.LINK, target).click();
    }

    @When("(I )double-click {target}")
    @StepDoc("Clicks twice.")
    public void doubleClick(Locator target) {
        target.doubleClick();
    }

    @When("(I )right-click {target}")
    @StepDoc("Clicks with the right button.")
    public void rightClick(Locator target) {
        target.rightClick();
    }

    @When("(I )middle-click {target}")
    @StepDoc("Clicks with the middle button.")
    public void middleClick(Locator target) {
        target.click(Click.BUTTON.is(MouseButton.MIDDLE));
    }

    @When("(I )click {target} while holding {text}")
    @StepDoc("Clicks with keys held: Alt, Control, Meta or Shift, joined by +.")
    public void clickHolding(Locator target, String keys) {
        target.click(Click.MODIFIERS.is(modifiers(keys)));
    }

    @When("(I )hover over {target}")
    @StepDoc("Moves the pointer there. It stays until another step moves it.")
    public void hover(Locator target) {
        target.hover();
    }

    @When("(I )drag {target} to {target}")
    @StepDoc("Drags and drops, by HTML5 or by pointer events.")
    public void drag(Locator source, Locator destination) {
        source.dragTo(destination);
    }

    @YieldingStep("(I )drag {target} by {number}, {number}")
    @StepDoc("Drags an element, or a slider's thumb, right and down, in pixels.")
    public void dragBy(Locator target, int right, int down) {
        target.dragBy(right, down);
    }

    @When("(I )scroll to {target}")
    @StepDoc("Scrolls until the element can be seen, also through a virtual list.")
    public void scrollTo(Locator target) {
        target.scrollIntoView();
    }

    @When("(I )scroll the page by {number}, {number}")
    @StepDoc("Scrolls the page right and down, in pixels.")
    public void scrollPage(int right, int down) {
        world.page().scrollBy(right, down);
    }

    @When("(I )scroll {target} by {number}, {number}")
    @StepDoc("Scrolls an element's content right and down, in pixels.")
    public void scroll(Locator target, int right, int down) {
        target.scrollBy(right, down);
    }

    @When("(I )click at {number}, {number}")
    @StepDoc("Clicks whatever is at this place in the viewport.")
    public void clickAt(int x, int y) {
        world.page().mouse(MouseAction.CLICK, x, y);
    }

    @When("(I )double-click at {number}, {number}")
    @StepDoc("Clicks there twice.")
    public void doubleClickAt(int x, int y) {
        world.page().mouse(MouseAction.CLICK, x, y, Mouse.COUNT.is(2));
    }

    @When("(I )right-click at {number}, {number}")
    @StepDoc("Clicks there with the right button.")
    public void rightClickAt(int x, int y) {
        world.page().mouse(MouseAction.CLICK, x, y, Mouse.BUTTON.is(MouseButton.RIGHT));
    }

    @When("(I )middle-click at {number}, {number}")
    @StepDoc("Clicks there with the middle button.")
    public void middleClickAt(int x, int y) {
        world.page().mouse(MouseAction.CLICK, x, y, Mouse.BUTTON.is(MouseButton.MIDDLE));
    }

    @When("(I )move the mouse to {number}, {number}")
    @StepDoc("Moves the pointer to this place in the viewport.")
    public void moveTo(int x, int y) {
        world.page().mouse(MouseAction.MOVE, x, y);
    }

    @When("(I )hold the mouse button at {number}, {number}")
    @StepDoc("Presses the left button there, and keeps it down.")
    public void holdAt(int x, int y) {
        world.page().mouse(MouseAction.DOWN, x, y);
    }

    @When("(I )release the mouse button at {number}, {number}")
    @StepDoc("Moves there, and lets the left button go.")
    public void releaseAt(int x, int y) {
        world.page().mouse(MouseAction.UP, x, y);
    }

    @When("(I )turn the mouse wheel by {number}, {number} at {number}, {number}")
    @StepDoc("Turns the wheel right and down, in pixels, at this place.")
    public void wheel(int right, int down, int x, int y) {
        world.page().mouse(MouseAction.WHEEL, x, y, Mouse.DELTA.is(new Point(right, down)));
    }

    @When("(I )drop the file {text} at {number}, {number}")
    @StepDoc("Drops a file, named relative to the feature, on what is at this place.")
    public void dropAt(String file, int x, int y) {
        world.page().drop(world.file(file), x, y);
    }

    private static Set<Modifier> modifiers(String keys) {
        return StepArguments.list(keys).stream()
                .map(key -> StepArguments.oneOf(Modifier.class, key))
                .collect(Collectors.toSet());
    }
}

package dev.porthole.engine.internal.act;

import dev.porthole.Text;
import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.port.interaction.MouseButton;
import dev.porthole.port.interaction.Select;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Chooses options: in a native dropdown at once, and in a widget by the steps that the page script asks for. */
final class Selecting {
    private static final MouseGesture EXTENDING = new MouseGesture(MouseButton.LEFT, 1, Set.of(Keyboard.PRIMARY));

    private final Action action;
    private final Target target;
    private final List<String> choices;
    private final boolean add;

    Selecting(Action action, Target target, List<String> choices, boolean add) {
        this.action = action;
        this.target = target;
        this.choices = choices;
        this.add = add;
    }

    static void select(Select command, Action action) {
        Target target = Target.of(action, command.target(), "select");
        new Selecting(action, target, command.choices(), command.options().isOn(Select.ADD)).run();
    }

    void run() {
        Found found = target.apply("prepareSelect", action.guards().newOrder("choices", choices, "add", add));
        JsonNode plan = ClickPointResolver.requireReached(action, found).value();
        if (plan.has("text")) {
            new Filling(action, target, Text.of(plan.path("text").asString()), false).run();
            return;
        }
        action.actOn(found);
        if (plan.path("how").asString().equals("native")) {
            action.touch(true);
            call("commitChoices", action.guards().order());
            verify(true);
            return;
        }
        try {
            choices.forEach(choice -> choose(choice, true));
            call("surplusChoices", null).forEach(surplus -> choose(surplus.asString(), false));
        } catch (NotReadyException failure) {
            closeList();
            throw failure;
        }
        closeList();
    }

    private void choose(String choice, boolean wanted) {
        if (action.until(() -> stepTowards(choice, wanted))) {
            verify(wanted);
        }
    }

    /** Takes steps until the option has been clicked, and returns true; false if it needs no click. */
    private boolean stepTowards(String choice, boolean wanted) {
        while (true) {
            JsonNode step =
                    NotReadyException.unless(call("nextStepFor", Json.object("choice", choice, "wanted", wanted)));
            Target element =
                    Target.of(action, action.frame(), step.path("handle").asString(""));
            switch (step.path("do").asString()) {
                case "nothing" -> {
                    return false;
                }
                case "open" -> {
                    Clicking.click(action, element, MouseGesture.PLAIN, false);
                    call("stepDone", Json.object("done", "opened"));
                    action.awaitFrames(action.frame());
                }
                case "search" -> {
                    new Filling(action, element, Text.of(choice), false).search();
                    call("stepDone", Json.object("done", "searched"));
                    // The answers to the first keys would redraw the list under the click, or open it again after it.
                    StateWait.untilKept(action, () -> call("searchOutcome", null));
                }
                case "click" -> {
                    Clicking.click(
                            action,
                            element,
                            step.path("extend").asBoolean(false) ? EXTENDING : MouseGesture.PLAIN,
                            true);
                    return true;
                }
                default -> action.awaitFrames(action.frame());
            }
        }
    }

    private void verify(boolean wanted) {
        StateWait.untilKept(action, () -> call("choiceOutcome", Json.object("wanted", wanted)));
    }

    private void closeList() {
        if (!action.isNavigating() && call("isListLeftOpen", null).asBoolean()) {
            action.guards().disarmAll();
            action.input(Keyboard.press("Escape"));
        }
    }

    private JsonNode call(String function, @Nullable Object args) {
        return action.visit().call(action.frame(), function, args);
    }
}

package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.Text;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.ElementApi.Dropdown;
import dev.porthole.engine.internal.script.ElementApi.SelectPlan;
import dev.porthole.engine.internal.script.ElementApi.Suggestion;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.ClickOption;
import dev.porthole.engine.internal.script.PageApi.DeleteTag;
import dev.porthole.engine.internal.script.PageApi.KeepText;
import dev.porthole.engine.internal.script.PageApi.NoStep;
import dev.porthole.engine.internal.script.PageApi.OpenList;
import dev.porthole.engine.internal.script.PageApi.SearchList;
import dev.porthole.engine.internal.script.PageApi.SelectStep;
import dev.porthole.port.interaction.MouseButton;
import dev.porthole.port.interaction.Select;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses options: in a native dropdown at once, and in a widget by the steps that the page script asks for.
 *
 * @param orText whether a field that has no such option may keep the choice as its text
 */
record Selecting(Action action, Target target, List<String> choices, boolean add, boolean orText) {
    static void select(Select command, Action action) {
        Target target = Target.of(action, command.target(), "select");
        new Selecting(action, target, command.choices(), command.options().isOn(Select.ADD), false).run();
    }

    /** Chooses one option for a fill or a click. */
    Selecting(Action action, Target target, String choice) {
        this(action, target, List.of(choice), false, true);
    }

    void run() {
        var found = target.apply(ELEMENT.prepareSelect(action.guards().newOrder(), choices, add, orText));
        SelectPlan plan = ClickPointResolver.requireReached(action, found);
        if (!(plan instanceof Dropdown dropdown)) {
            new Filling(action, target, Text.of(((Suggestion) plan).text()), false).run();
            return;
        }
        action.actOn(found.frame(), dropdown.acted());
        if (!dropdown.widget()) {
            action.touch(true);
            action.page().commitChoices(action.guards().args());
            verify();
            return;
        }
        try {
            choices.forEach(choice -> choose(choice, true));
            removeSurplus();
        } catch (NotReadyException failure) {
            closeList();
            throw failure;
        }
        closeList();
    }

    /** Taking one tag away may bring another into view. */
    private void removeSurplus() {
        Set<String> removed = new HashSet<>();
        List<String> surplus;
        do {
            surplus =
                    action.page().surplusChoices().stream().filter(removed::add).toList();
            surplus.forEach(choice -> choose(choice, false));
        } while (!surplus.isEmpty());
    }

    private void choose(String choice, boolean wanted) {
        if (action.until(() -> stepTowards(choice, wanted))) {
            verify();
        }
    }

    /** Takes steps until the option has been clicked, and returns true; false if it needs no click. */
    private boolean stepTowards(String choice, boolean wanted) {
        while (true) {
            SelectStep step = NotReadyException.unless(action.page().nextStepFor(choice, wanted));
            if (step instanceof NoStep) {
                return false;
            } else if (step instanceof OpenList open) {
                Clicking.click(action, element(open.handle()), MouseGesture.PLAIN, false);
                action.page().stepDone("opened");
                action.awaitFrames(action.frame());
            } else if (step instanceof SearchList search) {
                new Filling(action, element(search.handle()), Text.of(choice), false).search();
                action.page().stepDone("searched");
                // The answers to the first keys would redraw the list under the click, or open it again after it.
                StateWait.untilKept(action, PageApi::searchOutcome);
            } else if (step instanceof ClickOption option) {
                Clicking.click(
                        action,
                        element(option.handle()),
                        option.extend()
                                ? new MouseGesture(MouseButton.LEFT, 1, Set.of(action.primaryModifier()))
                                : MouseGesture.PLAIN,
                        true);
                return true;
            } else if (step instanceof DeleteTag tag) {
                Clicking.click(action, element(tag.handle()), MouseGesture.PLAIN, false);
                action.guards().disarmAll();
                action.prepare(Keyboard.press("Backspace"));
                return true;
            } else if (step instanceof KeepText) {
                action.touch(true);
                action.awaitFrames(action.frame());
                return true;
            } else {
                action.awaitFrames(action.frame());
            }
        }
    }

    private void verify() {
        StateWait.untilKept(action, PageApi::choiceOutcome);
    }

    private void closeList() {
        if (!action.isNavigating() && action.page().isListLeftOpen()) {
            action.guards().disarmAll();
            action.input(Keyboard.press("Escape"));
        }
    }

    private Target element(String handle) {
        return Target.of(action, new PageElement(action.frame(), handle));
    }
}

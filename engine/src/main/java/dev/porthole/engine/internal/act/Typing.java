package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.KeyDown;
import dev.porthole.engine.internal.script.ElementApi.Focused;
import dev.porthole.engine.internal.script.ElementApi.InFrame;
import dev.porthole.engine.internal.script.ElementApi.KeyPlan;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.tab.Budget;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.Type;
import java.util.ArrayList;
import java.util.List;

/** Presses keys and types. The first key must reach the target; later ones follow the focus. */
final class Typing {
    private static final int MAX_FRAME_DEPTH = 12;
    private static final String UNSEEN =
            "The key was sent, and the page did not see it. A frame may have taken the focus.";

    private Typing() {}

    static void press(Press command, Action action) {
        List<InputEvent> events = Keyboard.press(command.keys());
        boolean submits =
                events.get(0) instanceof KeyDown down && down.key().key().equals("Enter");
        boolean single = events.size() == 2;
        focus(action, Target.of(action, command.target(), "any"), false, submits, single);
        Pasting.send(action, Keyboard.press(command.keys(), action::primaryModifier));
        action.conclude(single ? action.guardReport() : action.guards().disarm(action.frame()), UNSEEN);
    }

    static void type(Type command, Action action) {
        List<String> characters = Keyboard.characters(command.text().reveal());
        Target target = Target.of(action, command.target(), "fill");
        Focused field = action.unlocking(target, () -> focus(action, target, true, false, false));
        if (characters.isEmpty()) {
            return;
        }
        List<InputEvent> first = new ArrayList<>();
        if (field.pressEnd()) {
            first.addAll(Keyboard.press("End"));
        }
        first.addAll(Keyboard.type(characters.get(0)));
        action.touch(characters.size() == 1);
        action.input(first);
        action.conclude(action.guards().disarm(action.frame()), UNSEEN);
        // The boxes of a one-time code pass the focus on after each key, often a moment later.
        boolean stepwise = field.codeBox();
        int next = 1;
        while (next < characters.size()) {
            action.awaitTimers(action.frame(), Budget.FOCUS_REACTION);
            stepwise |= action.page().focusHasMoved();
            int end = stepwise ? next + 1 : characters.size();
            action.touch(end == characters.size());
            action.input(characters.subList(next, end).stream()
                    .flatMap(character -> Keyboard.type(character).stream())
                    .toList());
            next = end;
        }
        if (characters.size() > 1) {
            action.follow(action.page().departure());
        }
        if (!command.target().isPage() && !action.isNavigating()) {
            StateWait.afterTimers(
                    action,
                    Budget.REACTION,
                    page -> page.typingOutcome(command.text().reveal()));
        }
    }

    private static Focused focus(Action action, Target first, boolean typing, boolean submits, boolean single) {
        Target target = first;
        for (int depth = 0; depth <= MAX_FRAME_DEPTH; depth++) {
            var found = target.apply(ELEMENT.aimKeys(action.guards().newOrder(), typing, submits, single));
            KeyPlan plan = ClickPointResolver.requireReady(action, found);
            if (plan instanceof Focused focused) {
                if (!focused.anywhere()) {
                    ClickPointResolver.requireReached(action, found);
                }
                action.guards().armedIn(found.frame());
                action.actOn(found.frame(), focused.acted());
                return focused;
            }
            target = Target.inside(action, found.frame(), (InFrame) plan, typing ? PageApi::keyRoot : PageApi::root);
        }
        throw new PortholeException(ErrorCode.LIMIT_EXCEEDED, "The focus is more than 12 frames deep.");
    }
}

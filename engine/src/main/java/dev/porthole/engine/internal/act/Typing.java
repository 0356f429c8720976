package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.KeyDown;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.PostActionWait;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Presses keys and types. The first key must reach the target; later ones follow the focus. */
final class Typing {
    private static final int FOCUS_TIMERS_MS = 100;
    private static final int DEBOUNCE_MS = 500;
    private static final int MAX_FRAME_DEPTH = 12;

    private Typing() {}

    static void press(Press command, Action action) {
        List<InputEvent> events = Keyboard.press(command.keys());
        boolean submits =
                events.get(0) instanceof KeyDown down && down.key().key().equals("Enter");
        boolean single = events.size() == 2;
        focus(action, Target.of(action, command.target(), "any"), false, submits, single);
        Pasting.send(action, events);
        Guards guards = action.guards();
        conclude(
                action,
                single ? guards.outcomeIn(action.frame(), action::isNavigating) : guards.disarm(action.frame()));
    }

    static void type(Type command, Action action) {
        List<String> characters = Keyboard.characters(command.text().reveal());
        JsonNode field = focus(action, Target.of(action, command.target(), "fill"), true, false, false);
        if (characters.isEmpty()) {
            return;
        }
        List<InputEvent> first = new ArrayList<>();
        if (field.path("pressEnd").asBoolean(false)) {
            first.addAll(Keyboard.press("End"));
        }
        first.addAll(Keyboard.type(characters.get(0)));
        action.touch(characters.size() == 1);
        action.input(first);
        conclude(action, action.guards().disarm(action.frame()));
        // The boxes of a one-time code pass the focus on after each key, often a moment later.
        boolean stepwise = field.path("codeBox").asBoolean(false);
        int next = 1;
        while (next < characters.size()) {
            action.awaitTimers(action.frame(), FOCUS_TIMERS_MS);
            stepwise |=
                    action.visit().call(action.frame(), "focusHasMoved", null).asBoolean();
            int end = stepwise ? next + 1 : characters.size();
            action.touch(end == characters.size());
            action.input(characters.subList(next, end).stream()
                    .flatMap(character -> Keyboard.type(character).stream())
                    .toList());
            next = end;
        }
        if (characters.size() > 1) {
            action.follow(action.visit().call(action.frame(), "mayLeave", null));
        }
        if (!command.target().isPage() && !action.isNavigating()) {
            requireKept(action, command.text().reveal());
        }
    }

    private static void requireKept(Action action, String text) {
        Supplier<JsonNode> outcome = () ->
                NotReadyException.unless(action.visit().call(action.frame(), "typingOutcome", Map.of("text", text)));
        if (action.until(outcome).path("pending").asBoolean(false)) {
            action.awaitTimers(action.frame(), DEBOUNCE_MS);
            action.until(outcome);
        }
    }

    private static JsonNode focus(Action action, Target first, boolean typing, boolean submits, boolean single) {
        Target target = first;
        for (int depth = 0; depth <= MAX_FRAME_DEPTH; depth++) {
            Found found = target.apply(
                    "aimKeys", action.guards().newOrder("typing", typing, "submits", submits, "single", single));
            JsonNode answer = found.value();
            if (!answer.has("frame")) {
                if (!answer.path("anywhere").asBoolean(false)) {
                    ClickPointResolver.requireReached(action, found);
                }
                action.guards().armedIn(found.frame());
                action.actOn(found);
                return answer;
            }
            target = Target.inside(action, found.frame(), answer.path("frame"), typing ? "keyRoot" : "root");
        }
        throw new PortholeException(ErrorCode.LIMIT_EXCEEDED, "The focus is more than 12 frames deep.");
    }

    private static void conclude(Action action, JsonNode outcome) {
        String verdict = outcome.path("verdict").asString("");
        if (verdict.isEmpty()) {
            throw PostActionWait.unknown(
                    "The key was sent, and the page did not see it. A frame may have taken the focus.");
        }
        Guards.requireNoLoss(outcome);
        if (verdict.equals("miss")) {
            action.swallowed();
            NotReadyException.unless(outcome);
        }
        action.follow(outcome);
    }
}

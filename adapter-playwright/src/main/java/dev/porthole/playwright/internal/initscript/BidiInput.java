package dev.porthole.playwright.internal.initscript;

import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.shared.Json;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.port.Deadline;
import dev.porthole.shared.Linker;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The input that Playwright gets wrong in a stock Firefox. */
final class BidiInput {
    private static final String INSERT = Linker.link(BidiInput.class, "insert.js") + ".insertText";
    private static final int MOST_KEYS = 200;
    // WebDriver reads these as Enter, Tab and its other named keys.
    private static final Pattern NO_KEY = Pattern.compile("[\\p{Cc}\\p{Co}]");

    private BidiInput() {}

    /** The pointer actions for the events from this index on, as far as they are the pointer's. */
    static List<Map<String, Object>> pointerRun(List<InputEvent> batch, int from) {
        return batch.stream()
                .skip(from)
                .map(BidiInput::pointerAction)
                .takeWhile(action -> !action.isEmpty())
                .toList();
    }

    /** Firefox counts clicks only within one call. The id is Playwright's, so both know where the pointer is. */
    static Map<String, Object> pointer(List<Map<String, Object>> actions) {
        return Fields.of("type", "pointer", "id", "pw_mouse", "actions", actions);
    }

    /** Firefox has no input method to drive. Keys are what the engine's guard can stop, so they serve where they can. */
    static boolean suitsKeys(String text) {
        return text.length() <= MOST_KEYS && !NO_KEY.matcher(text).find();
    }

    /** Presses and releases each character, whether or not it is on a key. */
    static Map<String, Object> strokes(String text) {
        List<Map<String, String>> actions = text.codePoints()
                .mapToObj(Character::toString)
                .flatMap(key ->
                        Stream.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key)))
                .toList();
        return Fields.of("type", "key", "id", "pw_keyboard", "actions", actions);
    }

    /** Playwright would fake the input event. */
    static void insert(PageDriver tab, String text, Deadline deadline) {
        String function = "() => " + INSERT + "(" + Json.MAPPER.writeValueAsString(text) + ", "
                + EngineScript.HANDLE_FUNCTION + ")";
        Optional<FrameId> frame = Optional.of(tab.mainFrame());
        while (frame.isPresent()) {
            String inner = tab.runScript(frame.get(), false, function, null, deadline);
            frame = inner.isEmpty() ? Optional.empty() : tab.childFrame(new PageElement(frame.get(), inner), deadline);
        }
    }

    private static Map<String, Object> pointerAction(InputEvent event) {
        if (event instanceof InputEvent.MouseMove move) {
            return Fields.of("type", "pointerMove", "x", move.x(), "y", move.y());
        }
        if (event instanceof InputEvent.MouseDown down) {
            return Fields.of("type", "pointerDown", "button", number(down.button()));
        }
        if (event instanceof InputEvent.MouseUp up) {
            return Fields.of("type", "pointerUp", "button", number(up.button()));
        }
        return Map.of();
    }

    private static int number(InputEvent.Button button) {
        return switch (button) {
            case LEFT -> 0;
            case MIDDLE -> 1;
            case RIGHT -> 2;
        };
    }
}

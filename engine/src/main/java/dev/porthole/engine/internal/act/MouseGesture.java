package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.Button;
import dev.porthole.engine.InputEvent.MouseDown;
import dev.porthole.engine.InputEvent.MouseMove;
import dev.porthole.engine.InputEvent.MouseUp;
import dev.porthole.port.Point;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A way to press the mouse: which button, how many times, and with which keys held. */
record MouseGesture(MouseButton button, int count, Set<Modifier> modifiers) {
    static final MouseGesture PLAIN = new MouseGesture(MouseButton.LEFT, 1, Set.of());

    MouseGesture {
        if (count < 1 || count > 3) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A click's count is from 1 to 3, not " + count + ".");
        }
    }

    static MouseMove move(Point to) {
        return new MouseMove(to.x(), to.y(), false, 0);
    }

    /** Whether the page gets one {@code click} event. */
    boolean isPlain() {
        return button == MouseButton.LEFT && count == 1;
    }

    List<InputEvent> click(Point at) {
        List<InputEvent> events = new ArrayList<>(List.of(new MouseMove(at.x(), at.y(), false, mask())));
        for (int nth = 1; nth <= count; nth++) {
            events.add(down(at, nth));
            events.add(up(at, nth));
        }
        return whileHeld(events);
    }

    MouseDown down(Point at, int nth) {
        return new MouseDown(at.x(), at.y(), Button.valueOf(button.name()), nth, mask());
    }

    MouseUp up(Point at, int nth) {
        return new MouseUp(at.x(), at.y(), Button.valueOf(button.name()), nth, mask());
    }

    List<InputEvent> whileHeld(List<InputEvent> events) {
        return Keyboard.whileHeld(modifiers.stream().sorted().toList(), events);
    }

    int mask() {
        return Keyboard.maskOf(modifiers);
    }
}

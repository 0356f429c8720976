package dev.porthole.mcp.internal.sets;

import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.port.Deadline;
import dev.porthole.port.Point;
import dev.porthole.port.interaction.MouseAction;
import java.time.Duration;
import java.util.Set;

/** Things that take more than one command, and that tools of several sets do. */
public final class CompositeActions {
    /** Many pages lift an element only after the first moves. */
    private static final int DRAG_MOVES = 4;

    private CompositeActions() {}

    public static void drag(Page page, Point from, Point to) {
        // Visited first, so that a place outside the viewport is refused before the button is down.
        page.mouse(MouseAction.MOVE, to.x(), to.y());
        page.mouse(MouseAction.DOWN, from.x(), from.y());
        for (int move = 1; move <= DRAG_MOVES; move++) {
            page.mouse(
                    MouseAction.MOVE,
                    from.x() + (to.x() - from.x()) * move / DRAG_MOVES,
                    from.y() + (to.y() - from.y()) * move / DRAG_MOVES);
        }
        page.mouse(MouseAction.UP, to.x(), to.y());
    }

    /** Sets any control. A box is checked as such, so that the export says "I check". */
    public static void set(Locator control, String value) {
        boolean box = Set.of("true", "false").contains(value)
                && control.all().stream()
                        .map(found -> found.element().role())
                        .anyMatch(Set.of("checkbox", "radio", "switch")::contains);
        if (!box) {
            control.set(value);
        } else if (value.equals("true")) {
            control.check();
        } else {
            control.uncheck();
        }
    }

    /** For sets that have no tool for dialogs: Enter and Escape answer an open one, as they do for a person. */
    public static void pressOrAnswer(Page page, String keys) {
        try {
            page.press(keys);
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.DIALOG_OPEN || !keys.matches("(?i)enter|return|esc|escape")) {
                throw failure;
            }
            if (keys.matches("(?i)enter|return")) {
                page.acceptDialog();
            } else {
                page.dismissDialog();
            }
        }
    }

    /** No event is ever the last possible one, so this sleeps, and wakes if it is cancelled. */
    public static void pause(Agent agent, double seconds) {
        Duration time = Duration.ofMillis(Math.round(seconds * 1_000));
        agent.browser().events().awaitChange(Long.MAX_VALUE, Deadline.after(time));
        agent.exporter().notePause(time);
    }
}

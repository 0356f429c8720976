package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.DragOver;
import dev.porthole.engine.InputEvent.Drop;
import dev.porthole.engine.InputEvent.Grab;
import dev.porthole.engine.InputEvent.MouseMove;
import dev.porthole.engine.InputEvent.Wheel;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.script.PageApi.MouseStart;
import dev.porthole.engine.internal.tab.TabActionState;
import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.interaction.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The mouse by coordinates. It has no target, so no guard: the input goes to whatever is there. */
final class CoordinateMouse {
    private CoordinateMouse() {}

    static Ok act(Mouse command, CommandContext context) {
        new Action(context).run(action -> act(command, action));
        return Ok.OK;
    }

    private static void act(Mouse command, Action action) {
        CommandContext context = action.context();
        Options<Mouse> options = command.options();
        MouseGesture mouseGesture = new MouseGesture(
                options.get(Mouse.BUTTON).orElse(MouseButton.LEFT),
                options.get(Mouse.COUNT).orElse(1),
                options.get(Mouse.MODIFIERS).orElse(Set.of()));
        MouseStart start = action.page().beginAtViewport();
        requireInside(command.at(), start.width(), start.height());
        action.actIn(context.mainFrame());
        TabActionState tabActionState = context.tab().actionState();
        boolean held = tabActionState.buttonHeld;
        List<InputEvent> events = eventsFor(command, mouseGesture, tabActionState, held && start.inHtml5Drag());
        if (mouseGesture.button() == MouseButton.LEFT
                && command.action() != MouseAction.MOVE
                && command.action() != MouseAction.WHEEL) {
            tabActionState.buttonHeld = command.action() == MouseAction.DOWN;
        }
        Pasting.beforeMouse(action, mouseGesture);
        action.send(events);
        if (command.action() == MouseAction.WHEEL) {
            Scrolling.awaitRest(action);
        } else if (!action.isNavigating()) {
            action.follow(action.page().departure());
        }
    }

    private static List<InputEvent> eventsFor(
            Mouse command, MouseGesture mouseGesture, TabActionState tabActionState, boolean html5) {
        Point at = command.at();
        List<InputEvent> events = new ArrayList<>();
        if (html5) {
            events.add(new DragOver(at.x(), at.y()));
        } else if (command.action() == MouseAction.MOVE || !at.equals(tabActionState.pointer)) {
            events.add(new MouseMove(at.x(), at.y(), tabActionState.buttonHeld, mouseGesture.mask()));
        }
        switch (command.action()) {
            case CLICK -> {
                return mouseGesture.click(at);
            }
            case DOWN ->
                events.add(
                        mouseGesture.equals(MouseGesture.PLAIN)
                                ? new Grab(at.x(), at.y())
                                : mouseGesture.down(at, mouseGesture.count()));
            case UP -> events.add(html5 ? new Drop(at.x(), at.y(), false) : mouseGesture.up(at, mouseGesture.count()));
            case WHEEL -> {
                Point delta = command.options()
                        .get(Mouse.DELTA)
                        .orElseThrow(() ->
                                new PortholeException(ErrorCode.INVALID_ARGUMENT, "Say how far the wheel scrolls."));
                events.add(new Wheel(at.x(), at.y(), delta.x(), delta.y()));
            }
            case MOVE -> {}
        }
        return mouseGesture.whileHeld(events);
    }

    private static void requireInside(Point at, int width, int height) {
        if (!(at.x() >= 0 && at.y() >= 0 && at.x() < width && at.y() < height)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    String.format(
                            Locale.ROOT,
                            "The point (%.0f, %.0f) is outside the viewport, which is %d by %d.",
                            at.x(),
                            at.y(),
                            width,
                            height));
        }
    }
}

package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent.DragOver;
import dev.porthole.engine.InputEvent.Drop;
import dev.porthole.engine.InputEvent.Grab;
import dev.porthole.engine.InputEvent.MouseMove;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.port.Box;
import dev.porthole.port.Point;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Drag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Drags with the pointer. If the page makes an HTML5 drag of that, it goes on as one. */
final class Dragging {
    /** Past the distance at which browsers and libraries take a press for a drag. */
    private static final int LIFT = 8;

    private static final int HOLD_TIMERS_MS = 500;

    private final Action action;
    private final CommandContext context;
    private long requestsBefore;
    private boolean html5;
    private boolean held = true;

    private Dragging(Action action) {
        this.action = action;
        context = action.visit();
    }

    static void drag(Drag command, Action action) {
        new Dragging(action)
                .run(Target.of(action, command.source(), "any"), Target.of(action, command.destination(), "drop"));
    }

    private void run(Target source, Target destination) {
        source.apply("none", null);
        ClickPointResolver.requireReached(action, destination.apply("inspectDestination", null));
        Point from = ClickPointResolver.at(action, source, "aimDrag").point();
        action.prepare(List.of(MouseGesture.move(from), new Grab(from.x(), from.y())));
        try {
            Clicking.conclude(action);
            action.guards().disarmAll();
            lift(from);
            Found place = carryTo(destination);
            verify(place.frame());
        } catch (NotReadyException | PortholeException failure) {
            if (held) {
                letGo(from, true);
            }
            throw failure;
        }
    }

    private void lift(Point from) {
        // Some lists lift an item only when it has been held for a moment.
        action.awaitTimers(action.frame(), HOLD_TIMERS_MS);
        for (int step = 1; step <= 2 && !html5; step++) {
            moveTo(new Point(from.x() + LIFT * step, from.y() + step));
            html5 = context.call(action.frame(), "isInHtml5Drag", null, After.TASK)
                    .asBoolean();
        }
        action.awaitFrames(action.frame());
    }

    private Found carryTo(Target destination) {
        Found place = action.until(() -> {
            Found found = destination.apply("dropPoint", Json.object("align", null));
            if (NotReadyException.unless(found.value()).path("scrolled").asBoolean()) {
                action.awaitFrames(found.frame());
            }
            return found;
        });
        Point local = CommandContext.points(place.value().path("points")).get(0);
        Point to = context.inTab(place.frame(), List.of(new Box(local.x(), local.y(), 0, 0)))
                .get(0)
                .center();
        // Pages choose the target on one move and accept it on the next, some only once a frame has been drawn.
        for (Point point : List.of(new Point(to.x() - 1, to.y()), to)) {
            moveTo(point);
            action.awaitFrames(place.frame());
        }
        requestsBefore = requestCount();
        action.touch(true);
        letGo(to, false);
        return place;
    }

    private long requestCount() {
        return context.tab().read(() -> context.tab().requests().count());
    }

    private void moveTo(Point to) {
        action.input(List.of(html5 ? new DragOver(to.x(), to.y()) : new MouseMove(to.x(), to.y(), true, 0)));
    }

    private void letGo(Point at, boolean cancel) {
        held = false;
        action.input(List.of(html5 ? new Drop(at.x(), at.y(), cancel) : MouseGesture.PLAIN.up(at, 1)));
    }

    private void verify(FrameId destination) {
        try {
            // A refused item flies back, and its ghost goes, only after the drop.
            if (html5) {
                context.call(destination, "dragOutcome", null);
            }
            action.awaitTimers(destination, HOLD_TIMERS_MS);
            action.until(() -> {
                JsonNode outcome = context.call(destination, "dragOutcome", null);
                String refusal = whyNotTaken(outcome);
                if (refusal != null) {
                    throw new NotReadyException(Problem.of(ErrorCode.NO_EFFECT).with(Problem.REASON, refusal));
                }
                return true;
            });
        } finally {
            context.call(destination, "endDrag", null);
        }
    }

    private @Nullable String whyNotTaken(JsonNode outcome) {
        if (outcome.has("refusal") || outcome.path("moved").asBoolean()) {
            return outcome.path("refusal").stringValue(null);
        }
        if (html5 && !outcome.path("dropped").asBoolean()) {
            return "It does not accept this drop.";
        }
        boolean reacted = outcome.path("changed").asBoolean()
                || (html5 && outcome.path("redrawn").asBoolean())
                || requestCount() > requestsBefore;
        return reacted ? null : "The page did not react to the drag.";
    }
}

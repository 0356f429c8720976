package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent.DragOver;
import dev.porthole.engine.InputEvent.Drop;
import dev.porthole.engine.InputEvent.Grab;
import dev.porthole.engine.InputEvent.MouseMove;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.PageApi.DragEffect;
import dev.porthole.engine.internal.script.PageApi.MoveReaction;
import dev.porthole.engine.internal.tab.Budget;
import dev.porthole.port.Box;
import dev.porthole.port.Point;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Drag;
import dev.porthole.port.interaction.DragBy;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Drags with the pointer. If the page makes an HTML5 drag of that, it goes on as one. */
final class Dragging {
    /** Past the distance at which browsers and libraries take a press for a drag. */
    private static final int LIFT = 8;

    private final Action action;
    private final CommandContext context;
    private long requestsBefore;
    private boolean html5;
    private boolean held = true;

    private Dragging(Action action) {
        this.action = action;
        context = action.context();
    }

    static void drag(Drag command, Action action) {
        new Dragging(action)
                .run(Target.of(action, command.source(), "any"), Target.of(action, command.destination(), "drop"));
    }

    static void dragBy(DragBy command, Action action) {
        double length = Math.hypot(command.right(), command.down());
        if (!Double.isFinite(length) || length == 0) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A distance to drag must be a finite number, and not 0 both ways.");
        }
        new Dragging(action).run(Target.of(action, command.target(), "click"), command.right(), command.down());
    }

    private void run(Target source, Target destination) {
        source.apply(ELEMENT.none());
        ClickPointResolver.requireReached(action, destination.apply(ELEMENT.inspectDestination()));
        Point from = ClickPointResolver.at(action, source, ELEMENT::aimDrag).point();
        dragFrom(from, new Point(LIFT, 1), () -> carryTo(destination));
    }

    private void run(Target source, double right, double down) {
        Point from = ClickPointResolver.at(action, source, ELEMENT::aimDragBy).point();
        Box viewport = context.page(context.mainFrame()).viewport().shown();
        Point to = new Point(
                Math.max(1, Math.min(from.x() + right, viewport.width() - 1)),
                Math.max(1, Math.min(from.y() + down, viewport.height() - 1)));
        double share = Math.min(LIFT / Math.hypot(right, down), 1.0 / 3);
        dragFrom(
                from,
                new Point((to.x() - from.x()) * share, (to.y() - from.y()) * share),
                () -> dropAt(to, action.frame()));
    }

    /**
     * @param stride each of the first moves, which make the press a drag
     * @param carry drops the element, and returns the frame in which it did
     */
    private void dragFrom(Point from, Point stride, Supplier<FrameId> carry) {
        action.prepare(List.of(MouseGesture.move(from), new Grab(from.x(), from.y())));
        try {
            Clicking.concludeHold(action);
            lift(from, stride);
            verify(carry.get());
        } catch (NotReadyException | PortholeException failure) {
            if (held) {
                letGo(from, true);
            }
            throw failure;
        }
    }

    private void lift(Point from, Point stride) {
        // Some lists lift an item only when it has been held for a moment.
        action.awaitTimers(action.frame(), Budget.REACTION);
        MoveReaction reaction = moveTo(new Point(from.x() + stride.x(), from.y() + stride.y()), action.frame());
        if (!reaction.inHtml5Drag()) {
            reaction = moveTo(new Point(from.x() + 2 * stride.x(), from.y() + 2 * stride.y()), action.frame());
        }
        html5 = reaction.inHtml5Drag();
        if (html5) {
            context.page(action.frame(), After.FRAME).none();
        } else {
            awaitDrawing(reaction, action.frame());
        }
    }

    private MoveReaction moveTo(Point to, FrameId frame) {
        action.input(List.of(new MouseMove(to.x(), to.y(), true, 0)));
        return context.page(frame, After.TASK).reactionToMove();
    }

    private void awaitDrawing(MoveReaction reaction, FrameId frame) {
        switch (reaction.state()) {
            case DRAWN -> {}
            case UNDRAWN -> context.page(frame, After.REST).none();
            case BUSY -> action.awaitFrames(frame);
        }
    }

    private FrameId carryTo(Target destination) {
        var place = action.until(() -> {
            var found = destination.apply(ELEMENT.dropPoint());
            if (NotReadyException.unless(found.value()).scrolled()) {
                action.awaitFrames(found.frame());
            }
            return found;
        });
        Point local = NotReadyException.unless(place.value()).point();
        Point to = context.inTab(place.frame(), List.of(new Box(local.x(), local.y(), 0, 0)))
                .get(0)
                .center();
        return dropAt(to, place.frame());
    }

    private FrameId dropAt(Point to, FrameId frame) {
        // Pages choose the target on one move and accept it on the next, some only once a frame has been drawn.
        for (Point point : List.of(new Point(to.x() - 1, to.y()), to)) {
            if (html5) {
                action.input(List.of(new DragOver(point.x(), point.y())));
                context.page(frame, After.FRAME).none();
            } else {
                awaitDrawing(moveTo(point, frame), frame);
            }
        }
        requestsBefore = context.tab().requestCount();
        action.touch(true);
        letGo(to, false);
        return frame;
    }

    private void letGo(Point at, boolean cancel) {
        held = false;
        action.input(List.of(html5 ? new Drop(at.x(), at.y(), cancel) : MouseGesture.PLAIN.up(at, 1)));
    }

    private void verify(FrameId destination) {
        try {
            // A refused item flies back, and its ghost goes, only after the drop.
            if (html5) {
                context.page(destination).dragOutcome();
            }
            action.awaitTimers(destination, Budget.REACTION);
            action.until(() -> {
                String refusal = whyNotTaken(context.page(destination).dragOutcome());
                if (refusal != null) {
                    throw new NotReadyException(Problem.of(ErrorCode.NO_EFFECT).with(Problem.REASON, refusal));
                }
                return true;
            });
        } finally {
            context.page(destination).endDrag();
        }
    }

    private @Nullable String whyNotTaken(DragEffect outcome) {
        if (outcome.refusal() != null || outcome.moved()) {
            return outcome.refusal();
        }
        if (html5 && !outcome.dropped()) {
            return "It does not accept this drop.";
        }
        boolean reacted = outcome.changed()
                || (html5 && outcome.redrawn())
                || context.tab().requestCount() > requestsBefore;
        return reacted ? null : "The page did not react to the drag.";
    }
}

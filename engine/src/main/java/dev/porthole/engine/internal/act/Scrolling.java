package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;
import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.ElementApi.InFrame;
import dev.porthole.engine.internal.script.ElementApi.Scrolled;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.port.Point;
import dev.porthole.port.interaction.Scroll;
import dev.porthole.port.interaction.ScrollTo;
import java.util.concurrent.atomic.AtomicReference;

/** Scrolls at once, whatever the page's own scroll behaviour, and lets the page hear of it. */
final class Scrolling {
    private static final int QUIET_MS = 30;

    private Scrolling() {}

    static void scrollTo(ScrollTo command, Action action) {
        var found = Target.of(action, command.target(), "any").apply(ELEMENT.scrollIntoView());
        action.actOn(found.frame(), NotReadyException.unless(found.value()));
        action.touch(true);
        action.awaitFrames(found.frame());
    }

    static Point scroll(Scroll command, CommandContext context) {
        AtomicReference<Point> position = new AtomicReference<>(new Point(0, 0));
        new Action(context).run(action -> position.set(scroll(command, action)));
        return requireNonNull(position.get());
    }

    private static Point scroll(Scroll command, Action action) {
        if (!Double.isFinite(command.right()) || !Double.isFinite(command.down())) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "A distance to scroll must be a finite number.");
        }
        var scrollBy = ELEMENT.scrollBy(command.right(), command.down());
        var found = Target.of(action, command.target(), "any").apply(scrollBy);
        if (NotReadyException.unless(found.value()) instanceof InFrame inner) {
            found = Target.inside(action, found.frame(), inner, PageApi::root).apply(scrollBy);
        }
        String scroller = ((Scrolled) NotReadyException.unless(found.value())).scroller();
        action.actIn(found.frame());
        action.touch(true);
        return action.context().call(new PageElement(found.frame(), scroller), ELEMENT.scrollPosition(), After.REST);
    }

    /** Waits until a scroll that the wheel began has come to rest. */
    static void awaitRest(Action action) {
        CommandContext context = action.context();
        action.awaitFrames(action.frame());
        double since;
        do {
            since = context.page(action.frame(), After.FRAMES)
                    .millisSinceScroll()
                    .orElse(Double.MAX_VALUE);
        } while (since < QUIET_MS && !context.deadline().expired());
    }
}

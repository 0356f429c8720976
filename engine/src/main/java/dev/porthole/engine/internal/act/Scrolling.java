package dev.porthole.engine.internal.act;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.port.Attempt;
import dev.porthole.port.Point;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Scroll;
import dev.porthole.port.interaction.ScrollTo;
import java.util.concurrent.atomic.AtomicReference;
import tools.jackson.databind.JsonNode;

/** Scrolls at once, whatever the page's own scroll behaviour, and lets the page hear of it. */
final class Scrolling {
    private static final int QUIET_MS = 30;

    private Scrolling() {}

    static void scrollTo(ScrollTo command, Action action) {
        Found found = Target.of(action, command.target(), "any").apply("scrollIntoView", null);
        NotReadyException.unless(found.value());
        action.actOn(found);
        action.touch(true);
        action.awaitFrames(found.frame());
    }

    static Attempt<Point> scroll(Scroll command, CommandContext context) {
        AtomicReference<Point> position = new AtomicReference<>(new Point(0, 0));
        Attempt<Acted> attempt = new Action(context).run(action -> position.set(scroll(command, action)));
        return attempt instanceof Attempt.NotReady<Acted> notReady
                ? Attempt.notReady(notReady.problem())
                : Attempt.done(requireNonNull(position.get()));
    }

    private static Point scroll(Scroll command, Action action) {
        if (!Double.isFinite(command.right()) || !Double.isFinite(command.down())) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "A distance to scroll must be a finite number.");
        }
        Object distance = Json.object("right", command.right(), "down", command.down());
        Found found = Target.of(action, command.target(), "any").apply("scrollBy", distance);
        if (found.value().has("frame")) {
            found = Target.inside(action, found.frame(), found.value().path("frame"), "root")
                    .apply("scrollBy", distance);
        }
        String scroller =
                NotReadyException.unless(found.value()).path("scroller").asString();
        action.actIn(found.frame(), found.value());
        action.touch(true);
        JsonNode at =
                action.visit().call(new PageElement(found.frame(), scroller), "scrollPosition", null, After.FRAMES);
        return new Point(at.path("x").asDouble(), at.path("y").asDouble());
    }

    /** Waits until a scroll that the wheel began has come to rest. */
    static void awaitRest(Action action) {
        CommandContext context = action.visit();
        action.awaitFrames(action.frame());
        JsonNode since;
        do {
            since = context.call(action.frame(), "millisSinceScroll", null, After.FRAMES);
        } while (since.isNumber()
                && since.asDouble() < QUIET_MS
                && !context.deadline().expired());
    }
}

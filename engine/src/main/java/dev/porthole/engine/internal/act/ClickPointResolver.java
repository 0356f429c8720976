package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.Problems;
import dev.porthole.port.Deadline;
import dev.porthole.port.Point;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds the point of the tab's viewport at which a target takes the pointer, and arms a guard in each frame there. */
final class ClickPointResolver {
    /** A target, and where to point; no point if the page function found nothing to do. */
    record Aim(Found found, @Nullable Point at) {
        Point point() {
            if (at == null) {
                throw new PortholeException(
                        ErrorCode.WRONG_KIND, "An option of a closed dropdown can only be selected.");
            }
            return at;
        }
    }

    /** How a frame's content is scrolled, in turn, when the documents around it hide the target. */
    static final List<String> ALIGNMENTS = List.of("center", "end", "start");

    private static final int MAX_LOOKS = 10;
    private static final Duration COVER_TIMEOUT = Duration.ofMillis(250);

    private ClickPointResolver() {}

    /** @param more names and values for the page function, beside the guard's */
    static Aim at(Action action, Target target, String function, @Nullable Object... more) {
        int alignments = 0;
        String align = null;
        for (int look = 1; ; look++) {
            Map<String, @Nullable Object> order = action.guards().newOrder(more);
            order.put("align", align);
            order.put("tryBlur", hasWaitedLong(action.visit()));
            Found found = target.apply(function, order);
            JsonNode answer = found.value();
            FrameId frame = found.frame();
            if (answer.has("points")) {
                action.guards().armedIn(frame);
                action.actOn(found);
            }
            for (PageElement iframe : action.visit().iframesRound(frame)) {
                if (answer.has("points")) {
                    frame = iframe.frame();
                    answer = action.visit()
                            .call(iframe, "aimThrough", action.guards().order("points", answer.path("points")));
                    action.guards().armedIn(frame);
                }
            }
            JsonNode obstacle = answer.path("notReady");
            if (obstacle.isMissingNode()) {
                return new Aim(
                        found,
                        answer.has("points")
                                ? CommandContext.points(answer.path("points")).get(0)
                                : null);
            }
            boolean realign = obstacle.path("realign").asBoolean(false) && alignments < ALIGNMENTS.size();
            // Each further look waits for frames. Past the deadline that time belongs to the last attempt.
            boolean overdue =
                    !action.visit().lastAttempt() && action.visit().deadline().expired();
            if (look == MAX_LOOKS
                    || overdue
                    || !(realign || obstacle.path("lookAgain").asBoolean(false))) {
                requireNoInertFrame(action, found);
                stepAside(action, frame, obstacle.path("restingPlace"));
                throw new NotReadyException(Problems.of(obstacle));
            }
            align = realign ? ALIGNMENTS.get(alignments++) : null;
            action.awaitFrames(frame);
        }
    }

    /** The content of an inert frame takes neither the pointer nor the focus, and cannot tell why. */
    private static void requireNoInertFrame(Action action, Found found) {
        for (PageElement iframe : action.visit().iframesRound(found.frame())) {
            NotReadyException.unless(action.visit().call(iframe, "inertness", null));
        }
    }

    /** Whether it is time to try what a person would, and there is time left for that to work. */
    private static boolean hasWaitedLong(CommandContext context) {
        Deadline deadline = context.deadline();
        return !deadline.expired()
                && deadline.timeout().minus(deadline.remaining()).compareTo(COVER_TIMEOUT) >= 0;
    }

    /** A cover that stays may be a tooltip or a menu that our own resting pointer holds open. */
    static void stepAside(Action action, FrameId frame, JsonNode place) {
        CommandContext context = action.visit();
        Point pointer = context.tab().memory().pointer();
        if (!place.isObject() || pointer == null || !frame.equals(context.mainFrame()) || !hasWaitedLong(context)) {
            return;
        }
        Point aside = new Point(place.path("x").asDouble(), place.path("y").asDouble());
        if (!aside.equals(pointer)) {
            action.input(List.of(MouseGesture.move(aside)));
        }
    }

    /** Returns a page function's answer; or, for an element that is covered, tries what a person would, and throws. */
    static Found requireReached(Action action, Found found) {
        if (found.value().has("notReady")) {
            requireNoInertFrame(action, found);
        }
        stepAside(action, found.frame(), found.value().path("notReady").path("restingPlace"));
        NotReadyException.unless(found.value());
        for (PageElement iframe : action.visit().iframesRound(found.frame())) {
            NotReadyException.unless(action.visit().call(iframe, "inspect", null));
        }
        return found;
    }
}

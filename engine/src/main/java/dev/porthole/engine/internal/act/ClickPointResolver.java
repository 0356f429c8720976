package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.ElementApi.Aim;
import dev.porthole.engine.internal.script.ElementApi.Aiming;
import dev.porthole.engine.internal.script.ElementApi.Points;
import dev.porthole.engine.internal.script.Outcome;
import dev.porthole.engine.internal.script.PageApi.Guard;
import dev.porthole.engine.internal.script.PageProblem;
import dev.porthole.port.Point;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the point of the tab's viewport at which a target takes the pointer, and arms a guard in each frame there. */
final class ClickPointResolver {
    /** A target, and where to point; no point if the page function found nothing to do. */
    record Aimed(FrameId frame, Aim aim, @Nullable Point at) {
        Point point() {
            if (at == null) {
                throw new PortholeException(
                        ErrorCode.WRONG_KIND, "An option of a closed dropdown can only be selected.");
            }
            return at;
        }
    }

    /** In how many ways the script can scroll a frame's content, when the documents around it hide the target. */
    private static final int ALIGNMENTS = 3;

    private static final int MAX_LOOKS = 10;

    /** After this long it is time to try what a person would. */
    private static final Duration COVER_TIMEOUT = Duration.ofMillis(250);

    private ClickPointResolver() {}

    static Aimed at(Action action, Target target, Function<Aiming, Call<Outcome<Aim>>> aiming) {
        CommandContext context = action.context();
        int alignments = 0;
        Integer alignment = null;
        for (int look = 1; ; look++) {
            Guard guard = action.guards().newOrder();
            var args = new Aiming(guard.token(), guard.lifetime(), alignment, context.hasWaited(COVER_TIMEOUT));
            Found<Outcome<Aim>> found = target.apply(aiming.apply(args));
            FrameId frame = found.frame();
            PageProblem obstacle = found.value().why();
            if (obstacle == null) {
                Aim aim = NotReadyException.unless(found.value());
                if (!(aim instanceof Points own)) {
                    return new Aimed(frame, aim, null);
                }
                action.guards().armedIn(frame);
                action.actOn(frame, own.acted());
                Outcome<List<Point>> points = new Outcome.Done<>(own.points());
                for (PageElement iframe : context.iframesAround(frame)) {
                    if (points instanceof Outcome.Done<List<Point>> inner) {
                        frame = iframe.frame();
                        points = context.call(
                                iframe, ELEMENT.aimThrough(action.guards().args(), inner.value()));
                        action.guards().armedIn(frame);
                    }
                }
                obstacle = points.why();
                if (obstacle == null) {
                    return new Aimed(
                            found.frame(), aim, NotReadyException.unless(points).get(0));
                }
            }
            boolean realign = obstacle.retry() == PageProblem.Retry.REALIGN && alignments < ALIGNMENTS;
            // Each further look waits for frames. Past the deadline that time belongs to the last attempt.
            boolean overdue = !context.lastAttempt() && context.deadline().expired();
            if (look == MAX_LOOKS || overdue || !(realign || obstacle.retry() == PageProblem.Retry.NEXT_FRAME)) {
                requireNoInertFrame(action, found.frame());
                stepAside(action, frame, obstacle.restingPlace());
                throw new NotReadyException(obstacle.problem());
            }
            alignment = realign ? alignments++ : null;
            context.page(frame, CommandContext.After.REST).none();
        }
    }

    /** The content of an inert frame takes neither the pointer nor the focus, and cannot tell why. */
    private static void requireNoInertFrame(Action action, FrameId frame) {
        for (PageElement iframe : action.context().iframesAround(frame)) {
            NotReadyException.unless(action.context().call(iframe, ELEMENT.inertness()));
        }
    }

    /** A cover that stays may be a tooltip or a menu that our own resting pointer holds open. */
    private static void stepAside(Action action, FrameId frame, @Nullable Point place) {
        CommandContext context = action.context();
        Point pointer = context.tab().actionState().pointer;
        if (place != null
                && pointer != null
                && !place.equals(pointer)
                && frame.equals(context.mainFrame())
                && context.hasWaited(COVER_TIMEOUT)) {
            action.input(List.of(MouseGesture.move(place)));
        }
    }

    /** Returns a page function's answer; or, for an element that is covered, tries what a person would, and throws. */
    static <T> T requireReady(Action action, Found<Outcome<T>> found) {
        if (found.value() instanceof Outcome.NotReady<T> notReady) {
            requireNoInertFrame(action, found.frame());
            stepAside(action, found.frame(), notReady.why().restingPlace());
        }
        return NotReadyException.unless(found.value());
    }

    /** As {@link #requireReady}, and the frames around the element must be usable too. */
    static <T> T requireReached(Action action, Found<Outcome<T>> found) {
        T answer = requireReady(action, found);
        for (PageElement iframe : action.context().iframesAround(found.frame())) {
            NotReadyException.unless(action.context().call(iframe, ELEMENT.inspect()));
        }
        return answer;
    }
}

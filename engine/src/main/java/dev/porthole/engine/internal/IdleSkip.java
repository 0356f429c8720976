package dev.porthole.engine.internal;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.script.PageApi.IdleTime;
import dev.porthole.engine.internal.tab.Budget;
import dev.porthole.engine.internal.tab.Requests;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.engine.shared.SessionClock;
import dev.porthole.port.navigation.Readiness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Moves the clock of every frame to the next timer or the next end of an animation, when a command is waiting for
 * nothing else. It goes one event at a time, so the page's work keeps its order and a check is tried after each.
 *
 * @param hasChanged whether the page has changed since the last look
 */
record IdleSkip(CommandContext context, SessionClock clock, BooleanSupplier hasChanged) {
    /** Whether the browser leaves it to the page. */
    boolean isAllowed() {
        TabState tab = context.tab();
        return clock.maySkip()
                && tab.read(() -> tab.loads().rests(context.mainFrame(), Readiness.PARSED)
                        && tab.requests().codeFor(context.mainFrame()).isEmpty()
                        && tab.requests().loading(Requests.Kind.CODE).isEmpty()
                        && tab.requests().loading(Requests.Kind.RESOURCE).isEmpty());
    }

    /** Returns how much was skipped. */
    Duration run() {
        List<FrameId> frames = context.liveFrames();
        List<IdleTime> idle = new ArrayList<>();
        for (FrameId frame : frames) {
            // Real time would draw a frame before the next timer, and that can start work.
            idle.add(context.page(frame, idle.isEmpty() ? After.FRAME : After.NOTHING)
                    .idleTime());
        }
        if (idle.stream().anyMatch(IdleTime::busy) || hasChanged.getAsBoolean() || !isAllowed()) {
            return Duration.ZERO;
        }
        boolean movesClock = idle.stream().noneMatch(IdleTime::needsRealTime);
        long untilAnimationEnds = soonest(idle, IdleTime::untilShortAnimationEnds);
        long millis = movesClock ? soonest(idle, IdleTime::untilNext) : untilAnimationEnds;
        Duration skipped = context.progress().skipped;
        long left = context.deadline().remaining().minus(skipped).toMillis();
        if ((untilAnimationEnds == Long.MAX_VALUE && idle.stream().noneMatch(IdleTime::hasShortTimer))
                || millis >= left
                || clock.skipped().plusMillis(millis).compareTo(Budget.MOST_LEAD) > 0) {
            return Duration.ZERO;
        }
        if (movesClock) {
            // First, since the work that runs may load another document.
            clock.skip(Duration.ofMillis(millis));
        }
        long jumped = 0;
        for (FrameId frame : frames) {
            jumped = Math.max(jumped, context.page(frame).skip(millis, movesClock, left, skipped.toMillis()));
        }
        return Duration.ofMillis(jumped);
    }

    private static long soonest(List<IdleTime> idle, Function<IdleTime, @Nullable Long> time) {
        return idle.stream()
                .map(time)
                .filter(Objects::nonNull)
                .min(Long::compare)
                .orElse(Long.MAX_VALUE);
    }
}

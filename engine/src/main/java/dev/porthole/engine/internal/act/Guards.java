package dev.porthole.engine.internal.act;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.script.PageApi.Departure;
import dev.porthole.engine.internal.script.PageApi.Guard;
import dev.porthole.engine.internal.script.PageApi.GuardReport;
import dev.porthole.engine.internal.script.PageApi.Verdict;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The guards that one action arms in the page, and their verdicts. */
final class Guards {
    /** The page's last report and the browser's answer travel apart, and asking costs about this much. */
    private static final Duration LAST_REPORT_TIMEOUT = Duration.ofMillis(2);

    private static final GuardReport NOTHING_SEEN = new GuardReport(null, null, null, null, null);

    private final CommandContext context;
    private final Map<FrameId, Long> armed;
    private long token = -1;

    Guards(CommandContext context) {
        this.context = context;
        armed = context.tab().actionState().armedGuards;
    }

    /** Returns the argument for a page function that arms a new guard. */
    Guard newOrder() {
        token = context.tab().newToken();
        return args();
    }

    /** As {@link #newOrder}, for a further frame or step under the same guard. */
    Guard args() {
        return new Guard(token, context.deadline().withGrace().remainingMillis());
    }

    boolean isUsed() {
        return token >= 0;
    }

    void armedIn(FrameId frame) {
        armed.put(frame, token);
    }

    /** Notes that a frame's guard has stood down by itself, or by a page function. */
    void endedIn(FrameId frame) {
        armed.remove(frame);
    }

    /** Returns the last thing that the guard reported unasked. */
    GuardReport pushedReport() {
        return Objects.requireNonNullElse(context.tab().verdict(token), NOTHING_SEEN);
    }

    /**
     * Returns what a frame's guard saw of a click or a key. It is asked only if its last report leaves something open.
     */
    GuardReport outcomeIn(FrameId frame, BooleanSupplier navigating) {
        context.tab()
                .sleepUntil(
                        () -> pushedReport().complete() != null,
                        context.deadline().atMost(LAST_REPORT_TIMEOUT));
        GuardReport pushed = pushedReport();
        boolean hit = pushed.complete() != null && pushed.verdict() == Verdict.HIT;
        if (Boolean.TRUE.equals(pushed.complete()) || (hit && navigating.getAsBoolean())) {
            endedIn(frame);
            return pushed;
        }
        if (hit && pushed.departure() != null && pushed.departure().mayLeaveLater()) {
            // Asked after the task in which it would leave, so that no second call is needed.
            GuardReport seen = disarm(frame, After.TASK);
            String url = seen.departure() == null ? null : seen.departure().leavingFor();
            return new GuardReport(token, seen.verdict(), seen.notReady(), true, new Departure(url, false));
        }
        return disarm(frame);
    }

    /** Disarms a frame's guard and returns what it saw, or what it had reported if its document is gone. */
    GuardReport disarm(FrameId frame) {
        return disarm(frame, After.NOTHING);
    }

    private GuardReport disarm(FrameId frame, After after) {
        Optional<GuardReport> seen = askToDisarm(frame, token, after);
        armed.remove(frame);
        return seen.orElseThrow(() -> new Interruption(Interruption.Reason.NAVIGATED));
    }

    /** Disarms what is still armed, also by an earlier action that a dialog ended. */
    void disarmAll() {
        Map.copyOf(armed).forEach((frame, armedWith) -> {
            if (context.tab().read(() -> context.tab().loads().pendingUrl(frame)) == null) {
                askToDisarm(frame, armedWith, After.NOTHING);
            }
            armed.remove(frame);
        });
    }

    /** Empty if the document is gone, and its guard with it. */
    private Optional<GuardReport> askToDisarm(FrameId frame, long armedWith, After after) {
        return context.unlessNavigated(frame, after, page -> page.disarm(armedWith))
                .flatMap(seen -> seen);
    }

    void disarmQuietly() {
        try {
            disarmAll();
        } catch (Interruption leftArmed) {
            // The next action disarms it, and it expires by itself.
        }
    }
}

package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Problem;
import dev.porthole.port.navigation.Readiness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides whether the requests, short timeouts and rendering that the last action began have ended. */
final class IdleCheck {
    /** Longer than a debounce, shorter than a toast's life. */
    private static final int TIMERS_WITHIN_MS = 1000;

    private IdleCheck() {}

    static Optional<Problem> check(CommandContext context) {
        TabState tab = context.tab();
        if (tab.isSettled()) {
            return Optional.empty();
        }
        Problem busy = Problem.of(ErrorCode.STILL_BUSY);
        long requestsBefore = tab.read(() -> tab.requests().count());
        List<String> open = openWork(tab, context.mainFrame());
        if (!open.isEmpty()) {
            return Optional.of(busy.with(Problem.CHOICES, open));
        }
        // A timeout is no reason to fail: it only may begin something.
        if (drawsAndHasTimers(context) && !context.lastAttempt()) {
            return Optional.of(busy);
        }
        open = openWork(tab, context.mainFrame());
        boolean quiet = tab.read(() -> tab.requests().count()) == requestsBefore;
        if (open.isEmpty() && (quiet || context.lastAttempt())) {
            tab.markSettledIn(Duration.ZERO);
            context.markStale();
        }
        return Optional.of(busy.with(Problem.CHOICES, open));
    }

    private static List<String> openWork(TabState tab, FrameId main) {
        return tab.read(() -> {
            List<String> open = new ArrayList<>(tab.requests().ofLastAction());
            if (open.isEmpty() && !tab.loads().rests(main, Readiness.PARSED)) {
                String url = tab.loads().pendingUrl(main);
                open.add(url == null || url.isEmpty() ? "the page's own document" : "GET " + url);
            }
            return open;
        });
    }

    private static boolean drawsAndHasTimers(CommandContext context) {
        FrameId main = context.mainFrame();
        if (context.page(main, CommandContext.After.FRAMES).mayShowMore(TIMERS_WITHIN_MS)) {
            return true;
        }
        FrameId acted = context.tab().actionState().actionFrame();
        try {
            return acted != null
                    && !acted.equals(main)
                    && context.page(acted, CommandContext.After.TASK).mayShowMore(TIMERS_WITHIN_MS);
        } catch (Interruption interruption) {
            if (interruption.reason() != Interruption.Reason.NAVIGATED) {
                throw interruption;
            }
            context.tab().actionState().actedIn(main);
            return false;
        }
    }
}

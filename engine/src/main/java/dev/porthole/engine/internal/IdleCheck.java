package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import dev.porthole.port.navigation.Readiness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides whether the requests, short timeouts and rendering that the last action began have ended. */
public final class IdleCheck {
    /** Longer than a debounce, shorter than a toast's life. */
    private static final int TIMERS_WITHIN_MS = 1000;

    private IdleCheck() {}

    /** Throws "not ready" unless that work had ended before this attempt looked at the page. */
    public static Ok requireIdle(CommandContext context) {
        if (!context.tab().isSettled()) {
            throw new NotReadyException(look(context));
        }
        return Ok.OK;
    }

    /** Returns what is still going on. If nothing is, the tab is settled for the next attempt. */
    static Problem look(CommandContext context) {
        TabState tab = context.tab();
        Problem busy = Problem.of(ErrorCode.STILL_BUSY);
        long requestsBefore = tab.requestCount();
        List<String> open = openWork(tab, context.mainFrame());
        if (!open.isEmpty()) {
            return busy.with(Problem.CHOICES, open);
        }
        // A timeout is no reason to fail: it only may begin something.
        if (drawsAndHasTimers(context) && !context.lastAttempt()) {
            return busy;
        }
        open = openWork(tab, context.mainFrame());
        boolean quiet = tab.requestCount() == requestsBefore;
        if (open.isEmpty() && (quiet || context.lastAttempt())) {
            tab.markSettledIn(Duration.ZERO);
            context.markStale();
        }
        return busy.with(Problem.CHOICES, open);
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
        if (context.page(main, After.FRAMES).mayShowMore(TIMERS_WITHIN_MS)) {
            return true;
        }
        FrameId acted = context.tab().actionState().actionFrame;
        if (acted == null || acted.equals(main)) {
            return false;
        }
        Optional<Boolean> more = context.unlessNavigated(acted, After.TASK, page -> page.mayShowMore(TIMERS_WITHIN_MS));
        if (more.isEmpty()) {
            context.tab().actionState().actionFrame = main;
        }
        return more.orElse(false);
    }
}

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
final class Settling {
    /** Longer than a debounce, shorter than a toast's life. */
    private static final int TIMERS_WITHIN_MS = 1000;

    private Settling() {}

    static Optional<Problem> check(Visit visit) {
        TabState tab = visit.tab();
        if (tab.isSettled()) {
            return Optional.empty();
        }
        Problem busy = Problem.of(ErrorCode.STILL_BUSY);
        long requestsBefore = tab.read(() -> tab.requests().count());
        List<String> open = openWork(tab, visit.mainFrame());
        if (!open.isEmpty()) {
            return Optional.of(busy.with(Problem.CHOICES, open));
        }
        // A timeout is no reason to fail: it only may begin something.
        if (drawsAndHasTimers(visit) && !visit.lastAttempt()) {
            return Optional.of(busy);
        }
        open = openWork(tab, visit.mainFrame());
        boolean quiet = tab.read(() -> tab.requests().count()) == requestsBefore;
        if (open.isEmpty() && (quiet || visit.lastAttempt())) {
            tab.markSettledIn(Duration.ZERO);
            visit.markStale();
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

    private static boolean drawsAndHasTimers(Visit visit) {
        FrameId main = visit.mainFrame();
        if (visit.call(main, "mayShowMore", TIMERS_WITHIN_MS, Visit.After.FRAMES)
                .asBoolean()) {
            return true;
        }
        FrameId acted = visit.tab().memory().actionFrame();
        try {
            return acted != null
                    && !acted.equals(main)
                    && visit.call(acted, "mayShowMore", TIMERS_WITHIN_MS, Visit.After.TASK)
                            .asBoolean();
        } catch (Interruption interruption) {
            if (interruption.reason() != Interruption.Reason.NAVIGATED) {
                throw interruption;
            }
            visit.tab().memory().actedIn(main);
            return false;
        }
    }
}

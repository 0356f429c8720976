package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.script.PageApi.Pending;
import dev.porthole.engine.internal.script.PageApi.Purpose;
import dev.porthole.engine.internal.tab.Requests;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import dev.porthole.port.navigation.Readiness;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a tab is still doing for the last action or its load: what the tracker of each frame reports, and what only the
 * browser knows.
 *
 * @param requests those that fail a step if they are still open at its timeout
 * @param overdue requests of the load that may be slow or long polls. They hold up a verdict, but never fail it
 * @param others timers, animations and the like, which are no reason to fail: they only may begin something
 * @param begun grows with each piece of work that begins
 */
public record PendingWork(List<String> requests, List<String> overdue, List<String> others, long begun) {
    /** Asks every frame. */
    public static PendingWork of(CommandContext context, Purpose purpose) {
        return of(context, purpose, After.NOTHING);
    }

    private static PendingWork of(CommandContext context, Purpose purpose, After after) {
        TabState tab = context.tab();
        List<String> requests = new ArrayList<>();
        List<String> overdue = new ArrayList<>();
        List<String> others = new ArrayList<>();
        long begun = 0;
        // A browser holds calls back while it waits for the next document.
        if (pendingDocument(context).isEmpty()) {
            for (FrameId frame : framesToAsk(context)) {
                After first = frame.equals(context.mainFrame()) ? after : After.NOTHING;
                Pending own = context.unlessNavigated(frame, first, page -> page.pendingWork(purpose))
                        .orElse(new Pending(true, 1, List.of(), List.of(), List.of()));
                requests.addAll(tab.read(() -> own.tracked()
                        ? own.requests().stream()
                                .filter(tab.requests()::isOfLastAction)
                                .toList()
                        : tab.requests().dataFor(frame)));
                overdue.addAll(tab.read(() -> own.overdue().stream()
                        .filter(tab.requests()::isOfLastAction)
                        .toList()));
                others.addAll(own.others());
                begun += own.begun();
            }
        }
        requests.addAll(tab.read(() -> tab.requests().loading(Requests.Kind.CODE)));
        others.addAll(tab.read(() -> tab.requests().loading(Requests.Kind.RESOURCE)));
        others.addAll(tab.read(() -> tab.requests().ending()));
        if (requests.isEmpty()) {
            pendingDocument(context).ifPresent(requests::add);
        }
        return new PendingWork(requests, overdue, others, begun);
    }

    /** Not every driver reports the first document of a frame. */
    private static Set<FrameId> framesToAsk(CommandContext context) {
        TabState tab = context.tab();
        Set<FrameId> frames = new LinkedHashSet<>(context.liveFrames());
        FrameId acted = tab.actionState().actionFrame;
        if (acted != null && tab.read(() -> tab.loads().pendingUrl(acted)) == null) {
            frames.add(acted);
        }
        return frames;
    }

    private static Optional<String> pendingDocument(CommandContext context) {
        TabState tab = context.tab();
        FrameId main = context.mainFrame();
        return tab.read(() -> {
            String url = tab.loads().pendingUrl(main);
            return tab.loads().rests(main, Readiness.PARSED)
                    ? Optional.empty()
                    : Optional.of(url == null || url.isEmpty() ? "the page's own document" : "GET " + url);
        });
    }

    public boolean isEmpty() {
        return requests.isEmpty() && others.isEmpty();
    }

    private boolean allowsVerdict() {
        return isEmpty() && overdue.isEmpty();
    }

    /** Whether the page has nothing pending at this moment. */
    public static boolean isIdle(CommandContext context) {
        return of(context, Purpose.VERDICT).isEmpty();
    }

    /** Whether a request of the last action is open. It costs no call if the action has sent none. */
    public static boolean isRequesting(CommandContext context) {
        TabState tab = context.tab();
        return tab.read(() -> tab.requests().hasBegunAny())
                && !of(context, Purpose.VERDICT).requests().isEmpty();
    }

    /** Throws "not ready" unless the work had ended, and its result was drawn, before this attempt looked at the page. */
    public static Ok requireIdle(CommandContext context) {
        if (hasBegunSinceSettling(context)) {
            context.tab().unsettle();
        }
        if (!context.tab().isSettled()) {
            List<String> open = settle(context, Purpose.VERDICT).requests();
            throw new NotReadyException(Problem.of(ErrorCode.STILL_BUSY).with(Problem.CHOICES, open));
        }
        return Ok.OK;
    }

    /** An earlier command may have found the tab idle before a long timer or a server's message began more work. */
    private static boolean hasBegunSinceSettling(CommandContext context) {
        Long begun = context.tab().begunWhenSettled();
        return begun != null && !context.progress().settled && of(context, Purpose.VERDICT).begun != begun;
    }

    /** Returns what is still going on. If nothing is, the tab is settled for the next attempt. */
    public static PendingWork settle(CommandContext context, Purpose purpose) {
        PendingWork before = of(context, purpose);
        if (!before.requests.isEmpty() || !(before.allowsVerdict() || context.lastAttempt())) {
            return before;
        }
        // Observers of size and visibility run with a frame, and no tracker sees them coming.
        PendingWork drawn = of(context, purpose, After.SETTLING);
        boolean quiet = drawn.allowsVerdict() && drawn.begun == before.begun;
        if (drawn.requests.isEmpty() && (quiet || context.lastAttempt())) {
            context.tab().markSettled(quiet ? drawn.begun : null);
            context.progress().settled = true;
        }
        if (drawn.allowsVerdict() || context.tab().isSettled()) {
            context.markStale();
        }
        return drawn;
    }
}

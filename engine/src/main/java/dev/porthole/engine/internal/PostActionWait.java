package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.engine.internal.tab.WaitLog;
import dev.porthole.port.Problem;
import dev.porthole.port.navigation.Readiness;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows input that has reached the page: a navigation to wait for, a dialog, a tab that closes itself. */
public final class PostActionWait {
    private PostActionWait() {}

    /** Throws unless the interruption is one that the page itself may cause in answer to input. */
    public static void requireNatural(CommandContext context, Interruption interruption) {
        switch (interruption.reason()) {
            case NAVIGATED, DIALOG, CLOSED -> {}
            case CRASHED -> throw context.tab().failureOf(interruption.reason());
            case DISCONNECTED ->
                throw unknown("The connection to the browser was lost after the input was sent.\n"
                        + context.tab().failureOf(interruption.reason()).getMessage());
            case DEADLINE -> throw unknown("The page did not answer after the input was sent.");
        }
    }

    public static PortholeException unknown(String reason) {
        return new PortholeException(ErrorCode.OUTCOME_UNKNOWN, reason);
    }

    /** Takes the page's word that it is leaving for this address, since some browsers tell of that only later. */
    public static void expectNavigation(CommandContext context, FrameId frame, long mark, @Nullable String url) {
        TabState tab = context.tab();
        if (url != null) {
            tab.quietly(() -> {
                if (!tab.loads().heardSince(frame, mark)) {
                    tab.loads().requested(frame, url);
                }
            });
        }
    }

    /** Waits for the document of each of these frames that has started navigating since the mark. */
    public static void awaitDocuments(CommandContext context, List<FrameId> frames, long mark) {
        TabState tab = context.tab();
        for (FrameId frame : frames) {
            if (!tab.read(() -> tab.loads().begunSince(frame, mark))) {
                continue;
            }
            long since = System.nanoTime();
            tab.sleepUntil(
                    () -> tab.obstacle() != null || tab.loads().rests(frame, Readiness.PARSED),
                    context.deadline().withGrace());
            tab.awaitLoadEvent(frame, context.deadline());
            tab.waits().add(WaitLog.PAGE_LOAD, since, Duration.ZERO);
            tab.quietly(() -> tab.loads().requireNoRefusal(frame, mark));
            requireArrived(context, frame);
        }
    }

    private static void requireArrived(CommandContext context, FrameId frame) {
        TabState tab = context.tab();
        Interruption.Reason obstacle = tab.obstacle();
        if (obstacle == Interruption.Reason.DIALOG || obstacle == Interruption.Reason.CLOSED) {
            return;
        }
        tab.requireUsable();
        Problem failure = tab.read(() -> tab.loads().failure(frame));
        if (failure != null && frame.equals(context.mainFrame())) {
            throw new PortholeException(failure);
        }
        String pending = tab.read(() -> tab.loads().pendingUrl(frame));
        if (pending != null && context.deadline().expired()) {
            throw new PortholeException(Problem.of(ErrorCode.TIMEOUT)
                    .with(Problem.URL, pending.isEmpty() ? null : pending)
                    .with(Problem.REASON, "The input arrived and began a navigation, but the server did not answer."));
        }
    }
}

package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Entries;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Asks whether the page has kept the entries (fills, ticks, choices, files) made since the last click or key. The page
 * script watches them, and refuses with the loss. No call is made while there are none.
 */
public final class InputRetentionCheck {
    private static final Duration CHANGE_TIMEOUT = Duration.ofMillis(500);

    private InputRetentionCheck() {}

    /**
     * For a check.
     *
     * @param judge whether a loss fails it
     * @param unmet whether it is still waiting for something, which leaving the field may bring
     */
    public static void review(CommandContext context, boolean judge, boolean unmet) {
        boolean idle = unmet && context.hasWaited(CHANGE_TIMEOUT) && PendingWork.isIdle(context);
        // The page's last work may have ended just after this look, so only a look at an idle page counts.
        boolean stalled = idle && context.tab().actionState().idleBeforeLook;
        context.tab().actionState().idleBeforeLook = idle;
        if (stalled || (judge && !context.foundWholeEntriesIn(context.tab().actionState().entriesFrame))) {
            ask(context, page -> page.reviewEntries(judge, stalled));
        }
    }

    /**
     * For an action in this frame. Entries in the same frame are seen to by the action's own calls.
     *
     * @param leave whether its input is about to take the focus
     */
    public static void handOver(CommandContext context, FrameId frame, boolean leave) {
        if (!frame.equals(context.tab().actionState().entriesFrame)) {
            ask(context, page -> page.handOverEntries(leave));
        }
    }

    /** Runs a script of the test. What that changes is the test's own doing, and no loss. */
    public static <T> T exempting(CommandContext context, Supplier<T> script) {
        ask(context, PageApi::beginScript);
        try {
            return script.get();
        } finally {
            FrameId frame = context.tab().actionState().entriesFrame;
            if (frame != null && context.tab().obstacle() == null) {
                endScript(context, frame);
            }
        }
    }

    private static void endScript(CommandContext context, FrameId frame) {
        try {
            if (context.tab().read(() -> context.tab().loads().pendingUrl(frame)) == null) {
                // A framework draws what the script has changed only at its next frame.
                context.page(frame, CommandContext.After.FRAMES).endScript();
            }
        } catch (Interruption interruption) {
            // The script has run, and must not be run again. The next command meets the cause.
        }
    }

    /** For the end of a test. Work that is still going on at the deadline has undone nothing, so that is no failure. */
    public static Ok conclude(CommandContext context) {
        TabState tab = context.tab();
        if (tab.obstacle() != null || tab.actionState().entriesFrame == null) {
            return Ok.OK;
        }
        try {
            // The answer to the last request may not have been drawn yet.
            boolean wasSettled = tab.isSettled();
            Entries answer = ask(context, PageApi::concludeEntries);
            if (answer.watching() && !wasSettled) {
                PendingWork.settle(context, PageApi.Purpose.END_OF_TEST);
            }
            boolean waiting = answer.watching() && (!wasSettled || answer.pending());
            if (waiting && !context.lastAttempt()) {
                throw new NotReadyException(Problem.of(ErrorCode.STILL_BUSY));
            }
        } catch (Interruption interruption) {
            // The page navigated, opened a dialog or stopped answering. None of that shows a loss.
        }
        return Ok.OK;
    }

    private static Entries ask(CommandContext context, Function<PageApi, Entries> question) {
        TabState tab = context.tab();
        FrameId frame = tab.actionState().entriesFrame;
        Entries answer = new Entries(false, false);
        if (frame == null) {
            return answer;
        }
        if (!context.foundNoEntriesIn(frame) && tab.read(() -> tab.loads().pendingUrl(frame)) == null) {
            answer = context.unlessNavigated(frame, CommandContext.After.NOTHING, question)
                    .orElse(answer);
        }
        if (!answer.watching()) {
            tab.actionState().entriesFrame = null;
        }
        return answer;
    }
}

package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.script.PageApi.Busy;
import dev.porthole.engine.internal.script.PageApi.Pending;
import dev.porthole.engine.internal.script.PageApi.Purpose;
import dev.porthole.engine.internal.script.PageApi.Search;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Problem;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an action from arriving before the page can take it: while its code is on its way, or, at a document's first
 * action, while the work of its load goes on. That work may be what attaches the listener or replaces the form.
 */
public final class LoadWait {
    private final CommandContext context;

    /** What the main frame must not have pending when the target is found. Null if the attempt does not wait. */
    private @Nullable Purpose awaited;

    /** How many requests for code had begun when none was on its way to the main frame. */
    private long codeBegun = -1;

    LoadWait(CommandContext context) {
        this.context = context;
    }

    /** Throws "not ready" while there is such work. It never fails an action, and leaves it a third of its timeout. */
    public static void require(CommandContext context, FrameId frame) {
        context.loadWait().require(frame);
    }

    /** For the frame in which the target was found. The task that drew the target may also have asked for its code. */
    public static void requireAfterSearch(CommandContext context, FrameId frame) {
        LoadWait wait = context.loadWait();
        if (!frame.equals(context.mainFrame())) {
            wait.require(frame);
        } else if (wait.codeBegun >= 0) {
            long before = wait.codeBegun;
            wait.codeBegun = -1;
            wait.requireNot(before != wait.countCode());
        }
    }

    private void require(FrameId frame) {
        TabState tab = context.tab();
        long document = tab.read(() -> tab.loads().document(frame));
        if (context.lastAttempt()
                || context.hasWaited(
                        context.deadline().timeout().multipliedBy(2).dividedBy(3))) {
            tab.quietly(() -> tab.requests().giveUpOnCodeFor(frame));
        } else {
            long codeBefore = countCode();
            boolean hasWaited = context.progress().waitedForLoad;
            boolean mustAsk = hasWaited || !tab.read(() -> tab.loads().wasActedIn(frame));
            // What has just ended may begin more with the next frame, and a module runs a moment after it has arrived.
            requireNot(isBusy(frame, mustAsk, After.NOTHING) || (hasWaited && isBusy(frame, true, After.REST)));
            if (frame.equals(context.mainFrame())) {
                awaited = mustAsk ? Purpose.FIRST_ACTION : Purpose.LATER_ACTION;
                codeBegun = codeBefore;
            }
        }
        context.onSuccess(() -> tab.quietly(() -> tab.loads().actedIn(frame, document)));
    }

    /** Makes a search of a frame, which the page refuses if work has begun since {@link #require}. */
    Search search(FrameId frame, Function<@Nullable Purpose, Search> search) {
        Search answer = search.apply(frame.equals(context.mainFrame()) ? awaited : null);
        if (!(answer instanceof Busy busy)) {
            return answer;
        }
        requireNot(counts(busy.work()));
        return search.apply(null);
    }

    /** The action may now begin, so its further searches are not refused. */
    void targetFound() {
        awaited = null;
    }

    private void requireNot(boolean busy) {
        context.progress().waitedForLoad = busy;
        if (busy) {
            awaited = null;
            throw new NotReadyException(Problem.of(ErrorCode.STILL_BUSY));
        }
    }

    private long countCode() {
        TabState tab = context.tab();
        return tab.read(() -> tab.requests().codeCount());
    }

    /** Code on its way is read both before and after the page is asked, since it may arrive or be asked for meanwhile. */
    private boolean isBusy(FrameId frame, boolean askPage, After after) {
        boolean awaitedCode = awaitsCode(frame);
        return (askPage && hasWorkOfLoad(frame, after)) || awaitedCode || awaitsCode(frame);
    }

    private boolean awaitsCode(FrameId frame) {
        TabState tab = context.tab();
        return tab.read(() -> !tab.requests().codeFor(frame).isEmpty());
    }

    private boolean hasWorkOfLoad(FrameId frame, After after) {
        Pending work = context.page(frame, after).pendingWork(Purpose.FIRST_ACTION);
        if (!work.tracked()) {
            context.runScript(frame, false, "() => " + EngineScript.trackerSource());
        }
        return counts(work);
    }

    private boolean counts(Pending work) {
        TabState tab = context.tab();
        return !work.others().isEmpty()
                || tab.read(() -> work.requests().stream().anyMatch(tab.requests()::isOfLastAction));
    }
}

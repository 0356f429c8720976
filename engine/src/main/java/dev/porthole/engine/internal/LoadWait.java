package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.script.PageApi.Pending;
import dev.porthole.engine.internal.script.PageApi.Purpose;
import dev.porthole.engine.internal.tab.CommandProgress;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Problem;

/**
 * Keeps an action from arriving before the page can take it: while its code is on its way, or, at a document's first
 * action, while the work of its load goes on. That work may be what attaches the listener or replaces the form.
 */
public final class LoadWait {
    private LoadWait() {}

    /** Throws "not ready" while there is such work. It never fails an action, and leaves it a third of its timeout. */
    public static void require(CommandContext context, FrameId frame) {
        TabState tab = context.tab();
        CommandProgress progress = context.progress();
        long document = tab.read(() -> tab.loads().document(frame));
        if (context.lastAttempt()
                || context.hasWaited(
                        context.deadline().timeout().multipliedBy(2).dividedBy(3))) {
            tab.quietly(() -> tab.requests().giveUpOnCodeFor(frame));
        } else {
            boolean mustAsk =
                    progress.waitedForLoad || !tab.read(() -> tab.loads().wasActedIn(frame));
            boolean busy = (mustAsk && hasWorkOfLoad(context, frame, After.NOTHING)) || awaitsCode(tab, frame);
            // A module runs a moment after it has arrived.
            if (!busy && progress.waitedForLoad) {
                busy = hasWorkOfLoad(context, frame, After.FRAMES) || awaitsCode(tab, frame);
            }
            progress.waitedForLoad = busy;
            if (busy) {
                throw new NotReadyException(Problem.of(ErrorCode.STILL_BUSY));
            }
        }
        context.onSuccess(() -> tab.quietly(() -> tab.loads().actedIn(frame, document)));
    }

    private static boolean awaitsCode(TabState tab, FrameId frame) {
        return tab.read(() -> !tab.requests().codeFor(frame).isEmpty());
    }

    private static boolean hasWorkOfLoad(CommandContext context, FrameId frame, After after) {
        Pending work = context.page(frame, after).pendingWork(Purpose.FIRST_ACTION);
        if (!work.tracked()) {
            context.runScript(frame, false, "() => " + EngineScript.trackerSource());
        }
        TabState tab = context.tab();
        return !work.others().isEmpty()
                || tab.read(() -> work.requests().stream().anyMatch(tab.requests()::isOfLastAction));
    }
}

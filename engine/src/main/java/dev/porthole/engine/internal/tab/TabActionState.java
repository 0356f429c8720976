package dev.porthole.engine.internal.tab;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.EarlyExplanation;
import dev.porthole.port.Point;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the engine keeps about a tab from one command to the next. */
public final class TabActionState {
    /** The token of each frame's armed guard. An interrupted action leaves some for the next to disarm. */
    public final Map<FrameId, Long> armedGuards = new ConcurrentHashMap<>();

    public volatile @Nullable Point pointer;

    /** Whether the browser runs on an Apple system. Null until an action has needed to know. */
    public volatile @Nullable Boolean onApple;

    /** Whether a {@code Mouse} command has left the left button down. */
    public volatile boolean buttonHeld;

    /** The frame in which the last action took place, if it had one. */
    public volatile @Nullable FrameId actionFrame;

    /** The frame that may still be watching what was filled in, checked, selected or attached. */
    public volatile @Nullable FrameId entriesFrame;

    /** Whether the page had nothing pending when a waiting check's last attempt ended. */
    public boolean idleBeforeLook;

    public final EarlyExplanation earlyExplanation = new EarlyExplanation();

    private long refsUsed;
    private @Nullable PendingDomCapture pendingDomCapture;
    private boolean changedUnderLastLook;

    TabActionState() {}

    public synchronized long refsUsed() {
        return refsUsed;
    }

    public synchronized void usedRefsUpTo(long number) {
        refsUsed = Math.max(refsUsed, number);
    }

    /** Notes whether the page changed while it was looked at, and returns whether it did the time before as well. */
    public synchronized boolean keepsChanging(boolean changed) {
        boolean again = changed && changedUnderLastLook;
        changedUnderLastLook = changed;
        return again;
    }

    public synchronized void order(PendingDomCapture order) {
        pendingDomCapture = order;
    }

    /** Returns the capture that is still wanted, if there is one. It outlasts a call that a navigation cuts off. */
    public synchronized @Nullable PendingDomCapture pendingCapture() {
        if (pendingDomCapture != null && pendingDomCapture.result().isDone()) {
            pendingDomCapture = null;
        }
        return pendingDomCapture;
    }
}

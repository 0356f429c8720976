package dev.porthole.engine.internal.tab;

import dev.porthole.engine.FrameId;
import dev.porthole.port.Point;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the engine keeps about a tab from one command to the next. */
public final class TabActionState {
    private final Map<FrameId, Long> armedGuards = new HashMap<>();
    private long refsUsed;
    private @Nullable Point pointer;
    private @Nullable FrameId actionFrame;
    private @Nullable FrameId entriesFrame;
    private @Nullable PendingDomCapture pendingDomCapture;
    private boolean buttonHeld;
    private boolean changedUnderLastLook;

    TabActionState() {}

    public synchronized long refsUsed() {
        return refsUsed;
    }

    public synchronized void usedRefsUpTo(long number) {
        refsUsed = Math.max(refsUsed, number);
    }

    public synchronized @Nullable Point pointer() {
        return pointer;
    }

    public synchronized void movedPointerTo(Point point) {
        pointer = point;
    }

    /** Whether a {@code Mouse} command has left the left button down. */
    public synchronized boolean isButtonHeld() {
        return buttonHeld;
    }

    public synchronized void setButtonHeld(boolean held) {
        buttonHeld = held;
    }

    /** Returns the frame in which the last action took place, if it had one. */
    public synchronized @Nullable FrameId actionFrame() {
        return actionFrame;
    }

    public synchronized void actedIn(FrameId frame) {
        actionFrame = frame;
    }

    /** Returns the frame that may still be watching what was filled in, checked, selected or attached. */
    public synchronized @Nullable FrameId entriesFrame() {
        return entriesFrame;
    }

    public synchronized void watchEntriesIn(@Nullable FrameId frame) {
        entriesFrame = frame;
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

    public synchronized void armed(FrameId frame, long token) {
        armedGuards.put(frame, token);
    }

    public synchronized void disarmed(FrameId frame) {
        armedGuards.remove(frame);
    }

    /** Returns the guards that an interrupted action left armed, by frame. */
    public synchronized Map<FrameId, Long> armedGuards() {
        return Map.copyOf(armedGuards);
    }
}

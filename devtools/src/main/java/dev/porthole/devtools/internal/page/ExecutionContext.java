package dev.porthole.devtools.internal.page;

import dev.porthole.devtools.internal.PendingFutures;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.engine.Interruption;
import java.util.concurrent.CompletableFuture;

/** A JavaScript context: one world of one document. */
public final class ExecutionContext {
    private final Debuggee target;
    private final String frame;
    private final boolean isolated;
    private final int id;
    private final String uniqueId;
    private final PendingFutures open = new PendingFutures();
    private volatile boolean gone;

    ExecutionContext(Debuggee target, String frame, boolean isolated, int id, String uniqueId) {
        this.target = target;
        this.frame = frame;
        this.isolated = isolated;
        this.id = id;
        this.uniqueId = uniqueId;
    }

    public Debuggee target() {
        return target;
    }

    public String frame() {
        return frame;
    }

    boolean isIsolated() {
        return isolated;
    }

    /** Another process may use the same number, so prefer {@link #uniqueId()} where DevTools takes it. */
    public int id() {
        return id;
    }

    public String uniqueId() {
        return uniqueId;
    }

    /** Makes the reply fail if this world goes first; the browser would leave some unanswered for ever. */
    <T> CompletableFuture<T> bind(CompletableFuture<T> reply) {
        open.add(reply);

        if (gone) {
            destroyed();
        }
        return reply;
    }

    void destroyed() {
        gone = true;
        open.failAll(() -> new Interruption(Interruption.Reason.NAVIGATED));
    }
}

package dev.porthole.devtools.internal.page;

import dev.porthole.devtools.internal.PendingFutures;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.engine.Interruption;
import java.util.concurrent.CompletableFuture;

/**
 * A JavaScript context: one world of one document.
 *
 * @param id another process may use the same number, so prefer {@code uniqueId} where DevTools takes it
 */
public record ExecutionContext(
        Debuggee target, String frame, boolean isolated, int id, String uniqueId, PendingFutures calls) {
    /** Makes the reply fail if this world goes first; the browser would leave some unanswered for ever. */
    <T> CompletableFuture<T> bind(CompletableFuture<T> reply) {
        calls.add(reply);
        return reply;
    }

    void destroyed() {
        calls.failAll(() -> new Interruption(Interruption.Reason.NAVIGATED));
    }
}

package dev.porthole.engine.internal.tab;

import dev.porthole.shared.DomCapture;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A capture for the trace that waits for the next call into the page to take it along. */
public record PendingDomCapture(String since, CompletableFuture<DomCapture> result) {
    /** Hands over the capture, which is null if the page could not be recorded. */
    public void deliver(@Nullable DomCapture capture) {
        if (capture != null) {
            result.complete(capture);
        } else {
            result.cancel(false);
        }
    }
}

package dev.porthole.playwright.internal.initscript;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.TabMonitor;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.port.Deadline;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** How a tab waits, so that what cuts a wait short reaches the engine as an {@link Interruption}. */
final class Waits {
    private Waits() {}

    /** Waits for the answer to a call in a frame. */
    static <T> T inFrame(
            TabMonitor monitor, CompletableFuture<T> answer, BooleanSupplier tabClosed, Deadline deadline) {
        try {
            return monitor.await(answer, deadline);
        } catch (ProtocolException protocolException) {
            throw switch (protocolException.why()) {
                case GONE, NAVIGATED ->
                    new Interruption(
                            tabClosed.getAsBoolean() ? Interruption.Reason.CLOSED : Interruption.Reason.NAVIGATED);
                case CRASHED -> new Interruption(Interruption.Reason.CRASHED);
                case TIMEOUT -> new Interruption(Interruption.Reason.DEADLINE);
                case OTHER ->
                    new PortholeException(ErrorCode.BROWSER_ERROR, protocolException.summary(), protocolException);
            };
        }
    }

    /** Waits for something that the page may never do. */
    static <T> Optional<T> optional(TabMonitor monitor, CompletableFuture<T> event, Deadline deadline) {
        try {
            return Optional.of(monitor.await(event, deadline));
        } catch (Interruption e) {
            if (e.reason() == Interruption.Reason.DEADLINE) {
                return Optional.empty();
            }
            throw e;
        }
    }
}

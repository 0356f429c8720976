package dev.porthole.devtools.shared.connection;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/**
 * The driver's connection to the tabs of a browser. Safe from any thread.
 *
 * <p>Calls never wait for the browser, and are started in the order in which they were made. A call has no timeout of
 * its own: cancel the future of one that is no longer wanted. Futures fail with {@link DevToolsException}.
 *
 * <p>Replies and events are delivered by one thread, in the order in which the browser sent them. Code that runs on
 * it (the listener, and stages chained to a future) may make further calls, but must never wait for a reply.
 */
public interface DevToolsConnection extends AutoCloseable {
    /** Attaches to a tab. Its events name the tab in the same way as {@code tab} does. */
    CompletableFuture<JsonNode> attach(Debuggee tab);

    /** Detaches from a tab. No {@link ConnectionEvent.Detached} follows. */
    CompletableFuture<JsonNode> detach(Debuggee tab);

    /**
     * Sends commands to attached tabs or their child sessions. They are started back to back, and each is answered on
     * its own, so one that hangs (a click that opens a dialog) does not hold back the others.
     */
    List<CompletableFuture<JsonNode>> send(List<DevToolsCall> batch);

    /** Sets the one listener. Events from before this call are dropped. */
    void listen(Consumer<ConnectionEvent> listener);

    /** Whether commands still reach a tab that shows the browser's warning about a certificate. */
    default boolean reachesWarningPages() {
        return true;
    }

    /** Whether the browser lets this connection open a {@code data:} URL in a tab. */
    default boolean opensDataUrls() {
        return true;
    }

    /** Ends the connection. A launched browser is ended and its profile removed; the user's own is left running. */
    @Override
    void close();
}

package dev.porthole.extension.internal.link;

import dev.porthole.engine.shared.browsers.Watchdog;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A connection to our extension. Safe from any thread.
 *
 * <p>Calls never wait for the browser, and the extension starts them in the order in which they were made. A call has
 * no timeout of its own: cancel the future of one that is no longer wanted. Futures fail with {@link LinkException}.
 *
 * <p>Replies and events are delivered by one thread, in the order in which the browser sent them. Code that runs on
 * it (the listener, and stages chained to a future) may make further calls, but must never wait for a reply.
 */
public interface BrowserLink extends AutoCloseable {

    /** Attaches the debugger to a tab. Its events name the tab in the same way as {@code tab} does. */
    CompletableFuture<JsonNode> attach(Debuggee tab);

    /** Detaches the debugger. No {@link LinkEvent.Detached} follows. */
    CompletableFuture<JsonNode> detach(Debuggee tab);

    /** Sends one DevTools command to an attached tab or to one of its child sessions. */
    CompletableFuture<JsonNode> send(Debuggee target, String method, ObjectNode params);

    /**
     * Sends several DevTools commands in one message. They are started back to back, without waiting for each other,
     * and each is answered on its own, so one that hangs (a click that opens a dialog) does not hold back the others.
     */
    List<CompletableFuture<JsonNode>> send(List<DevToolsCall> batch);

    /**
     * Calls an extension API, such as {@code chrome("tabs.update", 7, Map.of("active", true))}. Arguments are anything
     * that Jackson can write. A function that returns nothing gives a null node.
     *
     * <p>Offered: {@code tabs.create|get|query|update|remove|reload|goBack|goForward}, {@code
     * windows.create|get|update}, {@code downloads.search|cancel|erase} and {@code debugger.getTargets}. In the user's
     * own browser they see only the tabs that this connection opened or was given, and those tabs' popups.
     */
    CompletableFuture<JsonNode> chrome(String function, Object... arguments);

    /**
     * Replaces the set of debugger events, such as {@code Network.dataReceived}, that the extension does not relay.
     *
     * @param patient those that it may hold for a few milliseconds, to send them with the next message
     */
    void mute(Set<String> events, Set<String> patient);

    /** Sets the one listener. Events from before this call are dropped. */
    void listen(Consumer<LinkEvent> listener);

    /** The launcher's own DevTools connection. Empty exactly when this is the user's own browser. */
    Optional<BrowserDevTools> browser();

    /** What a watchdog needs of this connection. */
    Watchdog.Line line();

    /** Ends the connection. A launched browser is ended and its profile removed; the user's own is left running. */
    @Override
    void close();
}

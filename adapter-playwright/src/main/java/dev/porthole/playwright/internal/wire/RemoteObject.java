package dev.porthole.playwright.internal.wire;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.port.Deadline;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * An object in Playwright's driver: a browser, a context, a page, a request. Any thread may call it.
 *
 * <p>Listeners, and what is chained to a call's future, run on the connection's one reading thread in the order of the
 * messages. They must not block.
 */
public final class RemoteObject {
    /** Ends a listening. */
    public interface Subscription {
        void cancel();
    }

    private record Listener(String event, Consumer<JsonNode> action) {}

    private final DriverConnection connection;
    private final String guid;
    private final JsonNode initial;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final Set<RemoteObject> children = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Void> disposed = new CompletableFuture<>();
    private volatile boolean gone;
    private volatile @Nullable String lostBecause;
    private @Nullable RemoteObject parent;

    RemoteObject(DriverConnection connection, String guid, JsonNode initial) {
        this.connection = connection;
        this.guid = guid;
        this.initial = initial;
    }

    public String guid() {
        return guid;
    }

    /** What the driver said of the object when it made it. */
    public JsonNode initial() {
        return initial;
    }

    /** Calls a method, with its parameters' names and values in turn. The future fails with a {@link ProtocolException}. */
    public CompletableFuture<JsonNode> call(String method, @Nullable Object... parameters) {
        return connection.send(guid, method, Fields.of(parameters), 0);
    }

    /** Calls a method and waits for its result, until the deadline's grace has passed. */
    public JsonNode ask(Deadline deadline, String method, @Nullable Object... parameters) {
        return DevToolsFutures.await(call(method, parameters), deadline);
    }

    /** Like {@link #call}, for a method that waits: Playwright gives it up once the deadline's grace has passed. */
    public CompletableFuture<JsonNode> callUntil(Deadline deadline, String method, @Nullable Object... parameters) {
        return connection.send(
                guid, method, Fields.of(parameters), deadline.withGrace().remainingMillis() + 1);
    }

    /** Like {@link #call}, for a method that {@code relay.js} adds. Only the package of that script may use it. */
    public CompletableFuture<JsonNode> callRelay(String method, @Nullable Object... parameters) {
        return call("relay." + method, parameters);
    }

    /** Calls a method whose result names another object in the given field. */
    public CompletableFuture<RemoteObject> callFor(String field, String method, @Nullable Object... parameters) {
        return call(method, parameters).thenApply(result -> get(result.path(field)));
    }

    /** Calls a method whose outcome does not matter, because all that can fail it is the end of this object. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void tell(String method, @Nullable Object... parameters) {
        call(method, parameters);
    }

    /** Listens for as long as this object lives, or until the subscription is cancelled. */
    public Subscription on(String event, Consumer<JsonNode> action) {
        var listener = new Listener(event, action);
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Runs the action when the object is gone, for whatever reason, the driver's death included. */
    public void onGone(Runnable action) {
        Futures.after(disposed, action);
    }

    public boolean isGone() {
        return gone;
    }

    /** Why this object is gone, if it went with its browser or the driver, and was not closed. */
    public Optional<String> loss() {
        return Optional.ofNullable(lostBecause);
    }

    /** Disposes of this object and all below it, and gives them the reason as their {@link #loss()}. */
    public void lose(String reason) {
        markLost(reason);
        dispose();
    }

    /** The object that a message refers to, if it refers to one that still exists. */
    public Optional<RemoteObject> find(JsonNode reference) {
        return connection.find(Fields.text(reference, "guid"));
    }

    /** The object that a message refers to. */
    public RemoteObject get(JsonNode reference) {
        return find(reference)
                .orElseThrow(() -> new ProtocolException(ProtocolException.Cause.GONE, "The object has been closed."));
    }

    void emit(String event, JsonNode parameters) {
        for (Listener listener : listeners) {
            if (listener.event().equals(event)) {
                listener.action().accept(parameters);
            }
        }
    }

    void adopt(RemoteObject child) {
        child.leaveParent();
        child.parent = this;
        children.add(child);
    }

    // All are marked before any listener runs, so that a tab that ends with its browser can tell that from being
    // closed.
    void dispose() {
        markGone();
        announceGone();
    }

    void markLost(String reason) {
        lostBecause = reason;
        gone = true;
        children.forEach(child -> child.markLost(reason));
    }

    private void markGone() {
        gone = true;
        children.forEach(RemoteObject::markGone);
    }

    private void announceGone() {
        leaveParent();
        connection.forget(guid);
        disposed.complete(null);
        children.forEach(RemoteObject::announceGone);
    }

    private void leaveParent() {
        if (parent != null) {
            parent.children.remove(this);
        }
    }
}

package dev.porthole.devtools.shared.connection;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.PendingFutures;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reaches tabs through flat sessions of the browser's own DevTools connection. */
public final class DirectConnection implements DevToolsConnection {
    /** What the browser answers to a call that is sent once the session has ended. */
    private static final String SESSION_ENDED = "Session with given id not found.";

    private record FlatSession(Debuggee target, @Nullable String parentId, PendingFutures calls) {}

    private final BrowserDevTools browser;
    private final Runnable release;
    private final Map<String, FlatSession> sessions = new ConcurrentHashMap<>();
    private final Map<Debuggee, String> sessionOfTab = new ConcurrentHashMap<>();
    private volatile Consumer<ConnectionEvent> listener = event -> {};

    /** Closing this connection runs {@code release}, which ends the browser or gives it back. */
    public DirectConnection(BrowserDevTools browser, Runnable release) {
        this.browser = browser;
        this.release = release;
        browser.listen(this::route);
        browser.onEnd(reason -> listener.accept(new ConnectionEvent.Lost(reason)));
    }

    @Override
    public CompletableFuture<JsonNode> attach(Debuggee tab) {
        ObjectNode params = object().put("targetId", tab.targetId()).put("flatten", true);
        return browser.send("Target.attachToTarget", params).thenApply(attached -> {
            String id = attached.path("sessionId").asString();
            sessions.put(id, new FlatSession(tab, null, new PendingFutures()));
            sessionOfTab.put(tab, id);
            return attached;
        });
    }

    @Override
    public CompletableFuture<JsonNode> detach(Debuggee tab) {
        String id = sessionOfTab.getOrDefault(tab, "");
        end(id);
        return browser.send("Target.detachFromTarget", object().put("sessionId", id));
    }

    @Override
    public List<CompletableFuture<JsonNode>> send(List<DevToolsCall> batch) {
        return browser.together(() -> batch.stream().map(this::send).toList());
    }

    private CompletableFuture<JsonNode> send(DevToolsCall call) {
        String child = call.target().sessionId();
        String id = child != null ? child : sessionOfTab.getOrDefault(call.target(), "");
        FlatSession session = sessions.get(id);
        if (session == null) {
            return CompletableFuture.failedFuture(sessionEnded());
        }
        CompletableFuture<JsonNode> reply = browser.send(id, call.method(), call.params());
        session.calls.add(reply);
        return reply;
    }

    @Override
    public void listen(Consumer<ConnectionEvent> newListener) {
        listener = newListener;
    }

    @Override
    public void close() {
        release.run();
    }

    private void route(BrowserDevTools.Event event) {
        FlatSession source = event.sessionId() == null ? null : sessions.get(event.sessionId());
        String subject = event.params().path("sessionId").asString("");
        if (source != null) {
            if (event.method().equals("Target.attachedToTarget")) {
                sessions.put(
                        subject,
                        new FlatSession(source.target.child(subject), event.sessionId(), new PendingFutures()));
            }
            listener.accept(new ConnectionEvent.DevTools(source.target, event.method(), event.params()));
        }
        if (event.method().equals("Target.detachedFromTarget")) {
            FlatSession ended = sessions.get(subject);
            if (ended != null && ended.parentId == null) {
                listener.accept(new ConnectionEvent.Detached(ended.target, "closed"));
            }
            end(subject);
        }
    }

    /** The browser never answers the calls that were open when their session, or one above it, ended. */
    private void end(String id) {
        FlatSession ended = sessions.remove(id);
        if (ended == null) {
            return;
        }
        sessionOfTab.remove(ended.target, id);
        sessions.forEach((childId, child) -> {
            if (id.equals(child.parentId)) {
                end(childId);
            }
        });
        ended.calls.failAll(DirectConnection::sessionEnded);
    }

    private static DevToolsException sessionEnded() {
        return new DevToolsException(DevToolsException.Kind.BROWSER, SESSION_ENDED);
    }
}

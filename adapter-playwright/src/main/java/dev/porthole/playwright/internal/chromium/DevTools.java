package dev.porthole.playwright.internal.chromium;

import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.playwright.internal.wire.RemoteObject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A DevTools session of our own, beside Playwright's: with the browser, a page, or a frame in another process. */
final class DevTools {
    private final RemoteObject browser;
    private final String id;
    /** Every session of this browser, by id. */
    private final Map<String, DevTools> all;

    private final Set<DevTools> children = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile BiConsumer<String, JsonNode> listener = (method, parameters) -> {};

    private DevTools(RemoteObject browser, String id, Map<String, DevTools> all) {
        this.browser = browser;
        this.id = id;
        this.all = all;
    }

    /** The session with the browser itself. */
    static DevTools of(RemoteObject browser) {
        var root = new DevTools(browser, "", new ConcurrentHashMap<>());
        root.all.put("", root);
        browser.on("devToolsEvent", event -> {
            DevTools session = root.all.get(Json.text(event, "sessionId"));
            if (session != null) {
                session.deliver(Json.text(event, "method"), event.path("params"));
            }
        });
        browser.onGone(root::end);
        return root;
    }

    /** Calls a method, with its parameters' names and values in turn. */
    CompletableFuture<JsonNode> send(String method, @Nullable Object... parameters) {
        return sendAll(method, Json.object(parameters));
    }

    CompletableFuture<JsonNode> sendAll(String method, Map<String, Object> parameters) {
        return browser.call("devToolsSend", "sessionId", id, "method", method, "params", parameters);
    }

    /** Calls a method whose outcome does not matter. */
    void tell(String method, @Nullable Object... parameters) {
        Futures.unattended(send(method, parameters));
    }

    /** Attaches to each target of this type below this one, and keeps a new one waiting until {@link #resume()}. */
    CompletableFuture<?> attachToEvery(String type) {
        Map<String, Object> how = Json.object("autoAttach", true, "waitForDebuggerOnStart", true, "flatten", true);
        how.put("filter", List.of(Map.of("type", type)));
        return sendAll("Target.setAutoAttach", how);
    }

    void resume() {
        tell("Runtime.runIfWaitingForDebugger");
    }

    void listen(BiConsumer<String, JsonNode> newListener) {
        listener = newListener;
    }

    /** Why every session has ended, if the browser or the driver has died. */
    Optional<String> loss() {
        return browser.loss();
    }

    void onEnd(Runnable action) {
        Futures.after(ended, action);
    }

    /** The session that a {@code Target.attachedToTarget} event of this one announces. */
    DevTools child(JsonNode attached) {
        var child = new DevTools(browser, Json.text(attached, "sessionId"), all);
        all.put(child.id, child);
        children.add(child);
        return child;
    }

    private void deliver(String method, JsonNode parameters) {
        if (!method.equals("Target.detachedFromTarget")) {
            listener.accept(method, parameters);
            return;
        }
        DevTools child = all.get(Json.text(parameters, "sessionId"));
        if (child != null && children.remove(child)) {
            child.end();
        }
    }

    private void end() {
        all.remove(id);
        ended.complete(null);
        children.forEach(DevTools::end);
    }
}
